//! The folded panels, where everything beyond a plain game waits.

mod export;
mod game_settings;
mod import;
mod recent;
mod settings;
mod sharing;
mod typed_move;

use yew::prelude::*;

pub use self::settings::remember;
use self::{settings::settings, sharing::MovesAndSharing, typed_move::typed_move};
use super::{browser::use_live, handle::Store};
use crate::{store::Activity, text::t};

pub fn panels(store: &Store) -> Html {
    let is_playing = matches!(store.activity(), Activity::Playing(_));
    let is_analysing = matches!(store.activity(), Activity::Analysing(_));
    // Analyse has a move list of its own.
    let moves = if is_analysing {
        t!(sharing)
    } else {
        t!(moves_and_sharing)
    };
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
            { panel("moves", moves, !is_playing && !is_analysing, |store| html! { <MovesAndSharing store={store.clone()} /> }) }
            // In every place, since it is some players' way to the board.
            { panel("typing", t!(type_a_move), false, typed_move) }
            { panel("settings", t!(settings), !is_playing, settings) }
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
