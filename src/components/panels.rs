//! The folded panels, where everything beyond a plain game waits.

use yew::prelude::*;

use super::{
    controls::notice, export::export, handle::Store, import::Import, lesson::open_puzzles,
    move_list::MoveList, settings::settings, typed_move::TypedMove,
};
use crate::store::Spot;

pub fn panels(store: &Store) -> Html {
    let moves = html! {
        <>
            <MoveList store={store.clone()} />
            { export(store) }
            <Import store={store.clone()} />
            { notice(store, Spot::Sharing) }
        </>
    };
    // A lesson leaves only the field, which is some players' way to the board.
    let hidden = store.lesson().is_some();
    html! {
        <div class="panels">
            { panel("moves", "Moves and sharing", hidden, moves) }
            { panel("typing", "Type a move", false, html! { <TypedMove store={store.clone()} /> }) }
            <div class="last-panel" {hidden}>
                { panel("settings", "Settings", false, settings(store)) }
                { (!hidden).then(|| open_puzzles(store)) }
            </div>
        </div>
    }
}

fn panel(id: &'static str, title: &'static str, hidden: bool, contents: Html) -> Html {
    html! {
        <details {id} {hidden}>
            <summary>{ title }</summary>
            <div class="stack">{ contents }</div>
        </details>
    }
}
