use web_sys::Element;
use yew::prelude::*;

use super::buttons::{next_finding, threat_button};
use crate::{
    coach::{Candidate, Opinion, Prospect, Thinking},
    components::{
        browser::dom,
        controls::{Button, checkbox, note, row},
        handle::{Store, StoreProps},
    },
    rules::Game,
    store::{Action, Activity, AnalyseAction, Switch},
    text::{commas, t},
};

/// The engine's best moves, each with its chance and its line. Its height is fixed, so that
/// nothing moves as the search deepens.
#[component]
pub fn BestMoves(StoreProps { store }: &StoreProps) -> Html {
    let listed = use_mut_ref(|| None::<(Opinion, Game)>);
    let Activity::Analysing(analysing) = store.activity() else {
        return Html::default();
    };
    let (engine, mut listed) = (&analysing.engine, listed.borrow_mut());
    let latest = engine.opinion(store.settings());
    // A screen reader would read out each change to the button that it is on.
    let is_being_read =
        listed
            .as_ref()
            .zip(latest.as_ref())
            .is_some_and(|((_, was), (now, game))| {
                was == game
                    && now.thinking == Thinking::Deepening
                    && dom::find::<Element>(".best-moves li :focus-visible").is_some()
            });
    if !is_being_read {
        *listed = latest
            .clone()
            .map(|(opinion, game)| (opinion.clone(), game));
    }

    let is_off = store.settings().is_on(Switch::EngineOff);
    let title = match &latest {
        Some((_, game)) if engine.shows_threat => t!(threats_of, side = game.turn()),
        _ => t!(best_moves),
    };
    let thinking = latest.as_ref().map(|(opinion, _)| opinion.thinking);
    let searched = latest.filter(|(opinion, _)| opinion.depth > 0);
    let depth = searched.map(
        |(
            Opinion {
                depth, thinking, ..
            },
            _,
        )| {
            t!(
                engine_depth,
                number = depth,
                is_deepening = *thinking == Thinking::Deepening
            )
        },
    );
    let why_none = if is_off {
        Some(t!(engine_is_off))
    } else if engine.is_hidden {
        Some(t!(engine_hidden))
    } else {
        None
    };
    let mut buttons = vec![if is_off || engine.is_hidden || engine.has_failed {
        Button::new(t!(show_best_moves), store.sender(AnalyseAction::BestMoves))
    } else {
        Button::new(t!(go_deeper), store.sender(AnalyseAction::Deeper))
            .enabled(thinking == Some(Thinking::Paused))
    }];
    // A finding's own buttons take the places of these two.
    buttons.extend(analysing.finding().map(|(_, finding)| {
        match analysing.next_finding(store.session()) {
            Some(next) if engine.is_hidden && finding.challenge.is_some() => {
                next_finding(store, next)
            }
            _ => threat_button(store, analysing),
        }
    }));
    let candidates = listed.iter().flat_map(|(opinion, _)| &opinion.candidates);
    html! {
        <section class="best-moves" aria-labelledby="best-moves">
            <h3 id="best-moves">{ title }</h3>
            { checkbox("engine", t!(engine), !is_off, store.sender(Action::Set(Switch::EngineOff, !is_off))) }
            <div class="candidates">
                <ol>{ for candidates.map(|candidate| entry(store, candidate, engine.shows_threat)) }</ol>
                { why_none.map(note).unwrap_or_default() }
            </div>
            { note(depth.unwrap_or_default()) }
            { row("", buttons) }
        </section>
    }
}

/// A threat's line starts with a pass, so it cannot be played out.
fn entry(store: &Store, candidate: &Candidate, is_threat: bool) -> Html {
    let class = match candidate.prospect {
        Prospect::WinsIn(_) => "wins",
        Prospect::Chance(_) => "chance",
        Prospect::LosesIn(_) => "loses",
    };
    let list = commas(candidate.rest.iter().map(ToString::to_string));
    let line = (!list.is_empty()).then(|| t!(candidate_line, list));
    let follow = (!is_threat).then(|| store.board_sender(AnalyseAction::Follow(candidate.point)));
    html! {
        <li>
            <button type="button" aria-disabled={is_threat.then_some("true")} onclick={follow}>
                <b>{ candidate.point.to_string() }</b>{ " " }
                <span {class}>{ candidate.prospect.to_string() }</span>{ " " }
                <span>{ line }</span>
            </button>
        </li>
    }
}
