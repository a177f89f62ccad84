//! The folded panels, where everything beyond a plain game waits.

mod export;
mod import;
mod move_list;
mod settings;
mod typed_move;

pub use move_list::stepper;
use yew::prelude::*;

use self::{
    export::export, import::Import, move_list::MoveList, settings::settings, typed_move::typed_move,
};
use super::{
    browser::use_live,
    controls::{button, notice},
    handle::Store,
};
use crate::{
    store::{Activity, NoticeArea, SolveAction},
    text::t,
};

pub fn panels(store: &Store) -> Html {
    // Other places keep only the field, which is some players' way to the board.
    let hidden = !matches!(store.activity(), Activity::Playing(_));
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
            { panel("moves", t!(moves_and_sharing), hidden, moves) }
            { panel("typing", t!(type_a_move), false, typed_move) }
            <div class="last-panel" {hidden}>
                { panel("settings", t!(settings), false, settings) }
                { (!hidden).then(|| button(t!(puzzles), store.sender(SolveAction::OpenPuzzles))) }
            </div>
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

fn moves(store: &Store) -> Html {
    html! {
        <>
            <MoveList store={store.clone()} />
            { export(store) }
            <Import store={store.clone()} />
            { notice(store, NoticeArea::Sharing) }
        </>
    }
}
