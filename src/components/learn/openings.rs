use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        controls::{Button, Look},
        handle::use_store,
        style::style,
    },
    rules::{NamedOpening, Stone},
    store::Action,
    text::{clauses, commas, t},
};

/// Renju's 26 openings, each with a way to play it from either side.
#[component]
pub fn Openings() -> Html {
    let store = use_store();
    let row = |opening: NamedOpening| {
        let (game, summary) = (opening.game(), opening.to_string());
        let moves = commas(game.moves().iter().map(ToString::to_string));
        html! {
            <li>
                <Thumbnail position={game} />
                <p>{ clauses([summary.clone(), moves]) }</p>
                for side in Stone::BOTH {
                    <Button
                        look={Look::Link}
                        label={t!(take, side)}
                        name={t!(games_button, label = t!(take, side), summary)}
                        onclick={store.closing_sender(Action::PlayOpening(opening, side))}
                    />
                }
            </li>
        }
    };
    html! {
        <>
            <p>{ t!(openings_about) }</p>
            <ul class="panel Openings">{ for NamedOpening::all().map(row) }</ul>
        </>
    }
}

style!(
    "Openings",
    r#"
    --thumbnail: 84px;
    padding-block: 2px;

    li { display: grid; grid-template-columns: auto auto minmax(0, 1fr); align-items: center; justify-items: start; padding-block: 8px; }
    li + li { border-top: 1px solid var(--line); }
    svg { grid-row: span 2; margin-right: 4px; }
    p { grid-column: span 2; padding-left: 9px; font-weight: 600; line-height: 1.25; }
    "#
);
