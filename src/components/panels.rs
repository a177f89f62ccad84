//! The folded panels, where everything beyond a plain game waits.

use yew::prelude::*;

use super::{
    controls::notice, export::export, handle::Store, import::Import, move_list::MoveList,
    settings::settings, typed_move::TypedMove,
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
    html! {
        <div class="panels">
            { panel("moves", "Moves and sharing", moves) }
            { panel("typing", "Type a move", html! { <TypedMove store={store.clone()} /> }) }
            { panel("settings", "Settings", settings(store)) }
        </div>
    }
}

fn panel(id: &'static str, title: &'static str, contents: Html) -> Html {
    html! {
        <details {id}>
            <summary>{ title }</summary>
            <div class="stack">{ contents }</div>
        </details>
    }
}
