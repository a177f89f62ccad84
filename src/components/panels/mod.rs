//! The folded panels, where everything beyond a plain game waits.

mod import;
mod move_list;
mod recent;
mod settings;
mod sharing;
mod typed_move;

use yew::prelude::*;

use self::{settings::settings, sharing::MovesAndSharing, typed_move::typed_move};
use super::{browser::use_live, handle::Store};
use crate::{store::Place, text::t};

pub fn panels(store: &Store) -> Html {
    // Other places keep only the field, which is some players' way to the board.
    let hidden = store.place() != Place::Play;
    let panel = |id: &'static str, title: String, hidden: bool, view: fn(&Store) -> Html| {
        html! {
            <details {id} {hidden}>
                <summary>{ title }</summary>
                <Contents {view} store={store.clone()} />
            </details>
        }
    };
    html! {
        <div class="panels">
            { panel("moves", t!(moves_and_sharing), hidden, |store| html! { <MovesAndSharing store={store.clone()} /> }) }
            { panel("typing", t!(type_a_move), false, typed_move) }
            { panel("settings", t!(settings), hidden, settings) }
        </div>
    }
}

#[derive(Properties)]
struct ContentsProps {
    view: fn(&Store) -> Html,
    store: Store,
}

/// A panel's view never changes.
impl PartialEq for ContentsProps {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

/// Empty until the widget is live, which keeps hydration short.
#[component]
fn Contents(ContentsProps { view, store }: &ContentsProps) -> Html {
    let contents = use_live().then(|| view(store));
    html! { <div class="stack">{ contents }</div> }
}
