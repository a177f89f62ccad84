use yew::prelude::*;

use super::card::threat_button;
use crate::{
    coach::{Candidate, Opinion, Prospect, Thinking},
    components::{
        browser::dom,
        controls::{Button, Look, Toggle},
        handle::{Store, use_store},
        style::style,
    },
    rules::Game,
    store::{Action, AnalyseAction, Switch},
    text::{commas, t},
};

/// The engine's best moves, each with its chance and its line. Its height is fixed, so that
/// nothing moves as the search deepens.
#[component]
pub fn BestMoves() -> Html {
    let (store, list) = (use_store(), use_node_ref());
    let listed = use_mut_ref(|| None::<(Opinion, Game)>);
    let Some(analysing) = store.activity().analysing() else {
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
                    && dom::focus_within(&list).is_some_and(|it| dom::is_focused_by_key(&it))
            });
    if !is_being_read {
        *listed = latest
            .clone()
            .map(|(opinion, game)| (opinion.clone(), game));
    }

    let is_off = store.settings().is_on(Switch::EngineOff);
    let shows_ten = store.settings().is_on(Switch::TenMoves);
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
    let (label, enabled, action) = if is_off || engine.is_hidden || engine.has_failed {
        (t!(show_best_moves), true, AnalyseAction::BestMoves)
    } else {
        (
            t!(go_deeper),
            thinking == Some(Thinking::Paused),
            AnalyseAction::Deeper,
        )
    };
    let candidates = listed.iter().flat_map(|(opinion, _)| &opinion.candidates);
    html! {
        <section class="best-moves panel BestMoves" aria-labelledby="best-moves">
            <h3 id="best-moves">{ title }</h3>
            <Toggle label={t!(engine)} checked={!is_off} onchange={store.sender(Action::Set(Switch::EngineOff, !is_off))} />
            <div class="candidates">
                <ol ref={list}>{ for candidates.map(|candidate| entry(&store, candidate, engine.shows_threat)) }</ol>
                if let Some(why) = why_none { <p class="note">{ why }</p> }
            </div>
            <p class="note">{ depth }</p>
            <Button look={Look::Small} {label} {enabled} onclick={store.sender(action)} />
            <Button look={Look::Small} label={t!(ten_moves)} pressed={shows_ten} onclick={store.sender(Action::Set(Switch::TenMoves, !shows_ten))} />
            // Another button takes its place on the card.
            if analysing.ruling().is_some() || store.line().is_some() { { threat_button(&store, analysing) } }
        </section>
    }
}

/// A threat's line starts with a pass, so it cannot be played out.
fn entry(store: &Store, candidate: &Candidate, is_threat: bool) -> Html {
    let prospect = match candidate.prospect {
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
                <span data-prospect={prospect}>{ candidate.prospect.to_string() }</span>{ " " }
                <span>{ line }</span>
            </button>
        </li>
    }
}

style!(
    "BestMoves",
    r#"
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 6px;
    padding-block: 4px 10px;

    label { color: var(--quiet); font-size: 0.8125rem; }
    .candidates { display: grid; flex: 1 1 100%; grid-template-columns: minmax(0, 1fr); min-width: 0; height: 6.75rem; overflow-y: auto; }
    &:has(> .note + button + [aria-pressed="true"]) .candidates { height: 13.5rem; }
    .candidates p { text-align: center; }
    li button { display: flex; align-items: center; gap: 8px; width: 100%; min-height: 2.25rem; outline-offset: -3px; font-size: 0.8125rem; white-space: nowrap; }
    b { flex: none; width: 2.3em; font-size: 0.875rem; text-align: left; }
    [data-prospect] { flex: none; max-width: 75%; white-space: normal; padding: 1px 9px; border: 1.5px solid transparent; border-radius: 12px; font-variant-numeric: tabular-nums; font-weight: 600; }
    [data-prospect=chance] { border: 1.5px dashed var(--accent); color: var(--accent); }
    [data-prospect=wins] { background: var(--accent); color: var(--on-accent); }
    [data-prospect=loses] { background: var(--quiet); color: var(--paper); }
    li span:last-child { overflow: hidden; color: var(--quiet); text-overflow: ellipsis; }
    & > .note { flex: 1 1 0; line-height: 1.2; }
    "#
);
