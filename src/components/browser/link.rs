use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::dom;
use crate::{
    components::handle::Store,
    records::{Format, Imported, from_fragment},
    rules::Game,
    store::{Action, NoticeArea},
    text::t,
};

/// Opens the game in the address's fragment, now and whenever that changes.
#[hook]
pub fn use_link(store: &Store) {
    let store = store.clone();
    use_effect_with((), move |()| {
        follow_link(&store);
        let listener = EventListener::new(&window(), "hashchange", move |_| follow_link(&store));
        move || drop(listener)
    });
}

pub fn link_to(game: &Game) -> String {
    format!("{}#{}", page_address(), Format::Text.export(game))
}

fn follow_link(store: &Store) {
    let hash = window().location().hash().unwrap_or_default();
    match hash.strip_prefix('#').and_then(from_fragment) {
        None => return,
        Some(Ok(game)) => {
            store.send(Action::Load(
                Imported { game, note: None },
                NoticeArea::Game,
            ));
            dom::unfold("moves");
        }
        Some(Err(reason)) => store.send(Action::Notify(
            NoticeArea::Game,
            t!(link_unplayable, reason),
        )),
    }
    // With the fragment gone, a refresh resets the game as usual.
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(&JsValue::NULL, "", Some(&page_address()))
            .ok();
    }
}

fn page_address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
