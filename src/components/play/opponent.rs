use yew::prelude::*;

use super::ladder_bars::LadderBars;
use crate::{
    components::{
        controls::{Glyph, icon},
        handle::use_store,
        style::style,
    },
    engine::Strength,
    store::{Action, Mode, Sheet},
    text::t,
};

/// The game's terms in brief, and the way to the game sheet.
#[component]
pub fn Opponent() -> Html {
    let store = use_store();
    let (session, terms) = (store.session(), store.terms());
    let is_alone = session.mode() == Mode::Computer;
    let (caption, name, detail) = if is_alone {
        let (number, total) = (terms.strength.number(), Strength::MASTER.number());
        let detail = (session.variant()).unwrap_or_else(|| t!(step_of, number, total));
        (t!(opponent_choice), terms.strength.to_string(), detail)
    } else if session.is_by_link() {
        let detail = (session.variant()).unwrap_or_else(|| terms.rule.to_string());
        (t!(opponent_choice), session.opponent_words(), detail)
    } else {
        let start = session
            .start_name()
            .unwrap_or_else(|| format!("{0}×{0}", terms.size));
        (t!(rule_choice), terms.rule.to_string(), start)
    };
    html! {
        <button id="terms" type="button" class="Opponent" data-named={session.friends_name().map(|_| "")} onclick={store.sender(Action::Open(Sheet::Game))}>
            <span class="caption">{ caption }</span>{ " " }
            <b>{ name }</b>{ " " }
            if is_alone { <LadderBars /> }
            <small>{ detail }</small>
            { icon(Glyph::Down) }
        </button>
    }
}

style!(
    "Opponent",
    r#"
    --icon: 16px;
    display: grid;
    flex: 1 0 7.125rem;
    grid-template: "name icon" auto "detail icon" auto / minmax(0, 1fr) auto;
    align-content: center;
    width: 0;
    min-height: var(--segment);
    padding: 0 4px 0 9px;
    border: 1px solid transparent;
    border-radius: 13px;
    background: var(--tint);
    color: var(--accent);
    line-height: 1.15;
    text-align: left;

    .caption { position: absolute; clip-path: inset(50%); }
    b { grid-area: name; font-size: 0.8125rem; font-weight: 600; }
    &[data-named] b { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    small { grid-area: detail; font-size: 0.625rem; line-height: 1; }
    svg { grid-area: icon; align-self: center; }
    .ladder { display: none; }
    @media (hover: hover) { &:hover { border-color: var(--accent); } }

    @media (min-width: 560px) and (min-height: 540px) {
        flex-basis: 11rem;
        b { font-size: 0.9375rem; }
        small { font-size: 0.75rem; }
    }
    @media (min-width: 1180px) and (min-height: 540px) {
        --icon: 40px;
        flex: none;
        grid-template: "caption icon" auto "name icon" auto "ladder ladder" auto "detail detail" auto / minmax(0, 1fr) auto;
        width: auto;
        padding: 14px 16px;
        border-radius: 16px;
        background: var(--raised);
        box-shadow: var(--lift);
        color: var(--quiet);

        .caption { position: static; grid-area: caption; clip-path: none; font-size: 0.8125rem; }
        b { margin-top: 2px; color: var(--ink); font: bold 1.375rem/1.75rem var(--serif); }
        small { margin-top: 10px; }
        svg { padding: 10px; border-radius: 12px; background: var(--tint); color: var(--accent); }
        .ladder { display: flex; grid-area: ladder; margin-top: 10px; }
    }
    "#
);
