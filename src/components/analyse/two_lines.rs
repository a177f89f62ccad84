use yew::prelude::*;

use crate::{
    coach::Candidate,
    components::{handle::use_store, style::style},
    store::ReviewAction,
    words::candidate_line,
};

/// The line of a move and that of a better one, side by side. Each plays out on the board.
#[component]
pub fn TwoLines() -> Html {
    let store = use_store();
    let lines = store
        .activity()
        .analysing()
        .map_or(&[][..], |it| it.compared());
    let button = |(which, line): (usize, &Candidate)| {
        html! { <button type="button" onclick={store.sender(ReviewAction::Compare(which))}><span>{ candidate_line(line) }</span></button> }
    };
    html! { if !lines.is_empty() { <div class="two-lines TwoLines">{ for lines.iter().enumerate().map(button) }</div> } }
}

style!(
    "TwoLines",
    r#"
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    margin: 2px 0;

    span { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
    button { min-height: 2rem; padding: 1px 6px; border: 1px solid var(--control-edge); border-radius: 8px; font-size: 0.75rem; line-height: 1.25; text-align: left; }
    button + button { background: var(--tint); }
    "#
);
