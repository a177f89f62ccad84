use yew::prelude::*;

use crate::{
    components::{handle::use_store, style::style},
    rules::NamedOpening,
    store::{AnalyseAction, Continuation},
    text::t,
};

/// The opening's name, and what was played here in My games.
#[component]
pub fn Explorer() -> Html {
    let store = use_store();
    let continuations = store.library().continuations(store.position());
    let name = NamedOpening::of(store.position()).map(|name| t!(opening_is, name));
    html! {
        <section class="panel Explorer" aria-labelledby="explorer">
            <h3 id="explorer">{ t!(explorer) }</h3>
            <p class="note">{ name }</p>
            if continuations.is_empty() { <p class="note">{ t!(explorer_none) }</p> }
            <ol>
                for Continuation { point, games: count, wins: [black_wins, white_wins], draws } in continuations {
                    <li><button type="button" onclick={store.board_sender(AnalyseAction::Follow(point))}>
                        { t!(explorer_row, point, count, black_wins, white_wins, draws) }
                    </button></li>
                }
            </ol>
        </section>
    }
}

style!(
    "Explorer",
    r#"
    ol { max-height: 11.25rem; overflow-y: auto; }
    button { width: 100%; min-height: 2.25rem; outline-offset: -3px; font-size: 0.8125rem; line-height: 1.2; text-align: left; }
    li + li { border-top: 1px solid var(--line); }
    @media (hover: hover) { button:hover { color: var(--accent); } }
    "#
);
