//! Carries what is not remembered to the page in another language or after a reload, through this tab's `sessionStorage`.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, js_sys::Reflect};
use yew::prelude::*;

use super::{dom::own_storage, history::label_entry, link::link_to, use_listener};
use crate::{
    components::handle::Store,
    records::notation::write_game,
    store::{Action, NoticeArea, Saved, State, Tab},
    text::t,
};

const KEY: &str = "gomoku handover";

#[hook]
pub fn use_handover(store: &Store) {
    use_listener(store, "click", |store, event| {
        let (Some(link), state) = (language_link(event), store.latest()) else {
            return;
        };
        if link.has_attribute("aria-current") {
            event.prevent_default();
        } else if !hand_over(&state) {
            event.prevent_default();
            store.send(Action::Notify(NoticeArea::Game, t!(language_not_changed)));
        } else if let Some(way_in) = state.way_in() {
            drop(Reflect::set(
                &link,
                &"hash".into(),
                &way_in.fragment().into(),
            ));
        }
    });
    // Back from a page that never loaded, this one still has everything.
    use_listener(store, "pageshow", |_, _| drop(receive()));
}

/// Loads the page again, as it is now deployed. Without storage, a link keeps at least the moves.
pub fn reload(store: &Store) {
    if !hand_over(store) {
        label_entry(
            Tab::Play,
            Some(&link_to(&write_game(store.session().game()))),
        );
    }
    window().location().reload().ok();
}

/// False if there is something to carry, and it could not be stored.
fn hand_over(state: &State) -> bool {
    let store =
        |saved: Saved| own_storage().is_some_and(|it| it.set_item(KEY, &saved.to_string()).is_ok());
    state.handover().is_none_or(store)
}

/// Erases it too, so that a refresh resets the game as usual.
pub(super) fn receive() -> Option<Saved> {
    let storage = own_storage()?;
    let text = storage.get_item(KEY).ok()??;
    storage.remove_item(KEY).ok()?;
    text.parse().ok()
}

/// With a key held, a link opens elsewhere and this page stays.
fn language_link(event: &Event) -> Option<Element> {
    let click: &MouseEvent = event.unchecked_ref();
    let target: Element = event.target()?.dyn_into().ok()?;
    let is_held = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    (target.has_attribute("hreflang") && !is_held).then_some(target)
}
