//! The folded panels, where everything beyond a plain game waits.

use yew::prelude::*;

use super::{
    controls::notice, export::export, handle::Store, hooks::use_live, import::Import,
    lesson::open_puzzles, move_list::MoveList, settings::settings, typed_move::TypedMove,
};
use crate::store::Spot;

pub fn panels(store: &Store) -> Html {
    // A lesson leaves only the field, which is some players' way to the board.
    let hidden = store.lesson().is_some();
    let panel = |id: &'static str, title: &'static str, hidden: bool, topic| {
        html! {
            <details {id} {hidden}>
                <summary>{ title }</summary>
                <Contents {topic} store={store.clone()} />
            </details>
        }
    };
    html! {
        <div class="panels">
            { panel("moves", "Moves and sharing", hidden, Topic::Moves) }
            { panel("typing", "Type a move", false, Topic::Typing) }
            <div class="last-panel" {hidden}>
                { panel("settings", "Settings", false, Topic::Settings) }
                { (!hidden).then(|| open_puzzles(store)) }
            </div>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Moves,
    Typing,
    Settings,
}

#[derive(PartialEq, Properties)]
struct ContentsProps {
    topic: Topic,
    store: Store,
}

/// Empty until the widget is live, which keeps hydration short.
#[component]
fn Contents(ContentsProps { topic, store }: &ContentsProps) -> Html {
    let contents = use_live().then(|| match topic {
        Topic::Moves => moves(store),
        Topic::Typing => html! { <TypedMove store={store.clone()} /> },
        Topic::Settings => settings(store),
    });
    html! { <div class="stack">{ contents }</div> }
}

fn moves(store: &Store) -> Html {
    html! {
        <>
            <MoveList store={store.clone()} />
            { export(store) }
            <Import store={store.clone()} />
            { notice(store, Spot::Sharing) }
        </>
    }
}
