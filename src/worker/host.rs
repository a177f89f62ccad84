//! The worker's end. `assets/worker.js` passes each message to [`answer`].

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use wasm_bindgen::prelude::*;

use super::{Reply, Request};
use crate::{
    coach::{Challenge, Coach, Goal, Progress, analyser::Analyser},
    engine::{self, Engine},
    job::{Advice, Answer, Job},
    rules::Rule,
};

const HEARTBEAT_MS: f64 = 1000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
    static COACH: RefCell<Coach> = RefCell::new(Coach::with_heartbeat(beat));
    static ANALYSER: RefCell<Analyser> = RefCell::default();
    /// The number of the request whose analysis is under way.
    static ANALYSING: Cell<Option<u32>> = const { Cell::new(None) };
    static LAST_POST_MS: Cell<f64> = const { Cell::new(0.0) };
}

/// Posts the replies to one request, or begins its analysis. False if it has no answer.
#[wasm_bindgen]
pub fn answer(message: &[u8]) -> bool {
    ANALYSING.set(None);
    let Some((number, request)) = read(message) else {
        return message.is_empty();
    };
    post(&Reply::Alive);
    match &request.job {
        Job::Analyse(game, seconds) => {
            let time = Duration::from_secs(u64::from(*seconds));
            ANALYSER.with_borrow_mut(|analyser| analyser.begin(game, time));
            ANALYSING.set(Some(number));
        }
        Job::Prepare(_) => post(&Reply::Numbered(number, Advice::Prepared)),
        _ => match think(request) {
            Some(answer) => post(&Reply::Done(answer)),
            None => return false,
        },
    }
    true
}

/// The name of the rule whose weights must be installed before the request is answered.
#[wasm_bindgen]
pub fn missing_weights(message: &[u8]) -> Option<String> {
    let rule = match read(message)?.1.job {
        // A win is proven without weights, so Renju's puzzles work offline before any Renju game.
        Job::Judge(_, Goal::Win { .. }, _)
        | Job::Clue(Challenge {
            goal: Goal::Win { .. },
            ..
        }) => return None,
        Job::Move(game, _)
        | Job::Clue(Challenge { position: game, .. })
        | Job::Hint(game)
        | Job::Review(game)
        | Job::Judge(game, ..)
        | Job::Swap2(game, _)
        | Job::Analyse(game, _) => game.rule(),
        Job::Prepare(rule) => rule,
        Job::Import(_) | Job::Opening(_) => return None,
    };
    (!engine::has_weights(rule)).then(|| rule.name().into())
}

/// False if the file is not that rule's weights.
#[wasm_bindgen]
pub fn install_weights(rule: &str, file: &[u8]) -> bool {
    Rule::named(rule).is_some_and(|rule| engine::install_weights(rule, file))
}

/// Does a slice of the analysis under way, if there is one. True if there is more to do.
#[wasm_bindgen]
pub fn carry_on() -> bool {
    let Some(number) = ANALYSING.get() else {
        return false;
    };
    let clock = |_| Duration::from_micros((1000.0 * milliseconds()) as u64);
    match ANALYSER.with_borrow_mut(|analyser| analyser.work(&clock)) {
        Some(opinion) => {
            ANALYSING.set((opinion.progress == Progress::Deepening).then_some(number));
            post(&Reply::Numbered(number, Advice::Opinion(opinion)));
        }
        None => beat(),
    }
    ANALYSING.get().is_some()
}

/// The search's fingerprint, to compare this build with the others.
#[wasm_bindgen]
pub fn bench() -> u64 {
    engine::bench()
}

fn read(message: &[u8]) -> Option<(u32, Request)> {
    postcard::from_bytes(message).ok()
}

fn think(
    Request {
        job,
        seed,
        catalogue,
    }: Request,
) -> Option<Answer> {
    crate::text::install(&catalogue);
    let start = milliseconds();
    let clock = || Duration::from_millis((milliseconds() - start) as u64);
    let advice = match job {
        Job::Move(game, strength) => {
            return ENGINE
                .with_borrow_mut(|engine| engine.choose(&game, strength, seed, &clock))
                .map(Answer::Move);
        }
        Job::Import(source) => Advice::Import(source.read()),
        Job::Analyse(..) | Job::Prepare(_) => return None,
        Job::Opening(rule) => Advice::Opening(engine::even_opening(rule, seed).into()),
        Job::Swap2(game, strength) => Advice::Swap2(ENGINE.with_borrow_mut(|engine| {
            engine.swap2(&game, strength, seed, &|| clock() >= Engine::TIME_CAP)
        })),
        Job::Hint(game) => Advice::Hint(COACH.with_borrow_mut(|coach| coach.hint(&game))?),
        Job::Clue(challenge) => {
            Advice::Hint(COACH.with_borrow_mut(|coach| coach.clue(&challenge))?)
        }
        Job::Review(game) => {
            Advice::Review(COACH.with_borrow_mut(|coach| coach.review(&game, &mut post_progress)))
        }
        Job::Judge(position, goal, attempt) => {
            Advice::Judgement(COACH.with_borrow_mut(|coach| coach.judge(&position, goal, attempt)))
        }
    };
    Some(Answer::Advice(advice))
}

fn post_progress(done: usize, total: usize) {
    let percent = (100 * done / total.max(1)) as u8;
    post(&Reply::Partial(Answer::Advice(Advice::Progress(percent))));
}

fn beat() {
    if milliseconds() - LAST_POST_MS.get() >= HEARTBEAT_MS {
        post(&Reply::Alive);
    }
}

fn post(reply: &Reply) {
    LAST_POST_MS.set(milliseconds());
    post_message(postcard::to_allocvec(reply).unwrap_or_default());
}
