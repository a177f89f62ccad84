use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Timeout;
use web_sys::js_sys::{Date, Math};
use yew::prelude::*;

use super::dom;
use crate::{
    components::handle::Store,
    engine::light_move,
    job::{Advice, Answer, Job},
    store::{Action, Ticket},
    worker::{Client, Request},
};

/// The least time before a reply, so that it reads as a turn.
const PAUSE_MS: u32 = 450;

/// Does the thinking that the state is waiting for, and stops when it no longer is.
#[hook]
pub fn use_thinker(store: &Store) {
    let client = use_memo((), |()| Client::default());
    let store = store.clone();
    use_effect_with(store.ticket(), move |&ticket| {
        let pause = Rc::new(Cell::new(None));
        match store.job() {
            None => {}
            Some(Job::Move(game, strength)) if strength.is_light() => {
                pause.set(Some(Timeout::new(PAUSE_MS, move || {
                    let answer = light_move(&game, strength, fresh_seed());
                    store.send(answer.map_or(Action::WorkerFailed(ticket), |point| {
                        Action::AiMove(ticket, point)
                    }));
                })));
            }
            Some(job) => client.ask(
                worker_address,
                Request {
                    job,
                    seed: fresh_seed(),
                    catalogue: dom::catalogue(),
                },
                deliver(store, ticket, pause.clone()),
            ),
        }
        move || {
            pause.take();
            client.cancel();
        }
    });
}

fn deliver(
    store: Store,
    ticket: Ticket,
    pause: Rc<Cell<Option<Timeout>>>,
) -> impl Fn(Option<Answer>) {
    let due = Date::now() + f64::from(PAUSE_MS);
    move |answer| {
        let action = match answer {
            None => Action::WorkerFailed(ticket),
            Some(Answer::Move(point)) => Action::AiMove(ticket, point),
            Some(Answer::Advice(advice)) => Action::Advise(ticket, advice),
        };
        if matches!(
            action,
            Action::AiMove(..)
                | Action::Advise(
                    _,
                    Advice::Judgement(_) | Advice::Opening(_) | Advice::Swap2(_)
                )
        ) {
            let (store, wait) = (store.clone(), PAUSE_MS.min((due - Date::now()) as u32));
            pause.set(Some(Timeout::new(wait, move || store.send(action))));
        } else {
            store.send(action);
        }
    }
}

/// The worker's script, and the build that `start.js` chose for this browser.
fn worker_address() -> Option<(String, String)> {
    Some((
        dom::release_file("worker.js")?,
        dom::root()?.get_attribute("data-worker")?,
    ))
}

fn fresh_seed() -> u64 {
    (Math::random() * f64::from(u32::MAX)) as u64
}
