//! Carries the place, and what is not remembered, to the page in another language or after a reload, through this tab's `sessionStorage`.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{dom::own_storage, history::label_entry, link::link_to, packed, use_listener};
use crate::{
    components::handle::Store,
    records::notation::write_game,
    store::{Action, NoticeArea, Saved, Sheet, State, Stop, Tab},
    text::t,
};

const KEY: &str = "gomoku handover";
const ROUTE_KEY: &str = "gomoku route";

#[hook]
pub fn use_handover(store: &Store) {
    use_listener(store, "click", |store, event| {
        let (Some(link), state) = (language_link(event), store.latest()) else {
            return;
        };
        if link.has_attribute("aria-current") {
            event.prevent_default();
            store.send(Action::CloseSheet);
        } else if !hand_over(&state) {
            event.prevent_default();
            store.send(Action::CloseSheet);
            store.send(Action::Notify(NoticeArea::Game, t!(language_not_changed)));
        }
    });
    let retracer = store.clone();
    use_effect_with((), move |()| {
        if let Some(route) = take(ROUTE_KEY).and_then(|text| packed::read(&text)) {
            retracer.send(Action::Retrace(route));
        }
    });
    // Back from a page that never loaded, this one still has everything.
    use_listener(store, "pageshow", |store, _| {
        drop([KEY, ROUTE_KEY].map(take));
        if store.latest().sheet() == Some(Sheet::Language) {
            store.send(Action::CloseSheet);
        }
    });
}

/// Loads the page again, as it is now deployed. Without storage, a link keeps at least the moves.
pub fn reload(store: &Store) {
    if !hand_over(store) {
        label_entry(
            &[Stop::Tab(Tab::Play)],
            Some(&link_to(&write_game(store.session().game()))),
        );
    }
    window().location().reload().ok();
}

/// False if there are games to carry, and they could not be stored.
fn hand_over(state: &State) -> bool {
    let put = |key, text: &str| own_storage().is_some_and(|it| it.set_item(key, text).is_ok());
    let is_safe = (state.handover()).is_none_or(|saved| put(KEY, &saved.to_string()));
    if is_safe && let Some(route) = state.route() {
        put(ROUTE_KEY, &packed::write(&route));
    }
    is_safe
}

pub(super) fn receive() -> Option<Saved> {
    take(KEY)?.parse().ok()
}

/// Erases it too, so that a refresh resets the game as usual.
fn take(key: &str) -> Option<String> {
    let storage = own_storage()?;
    let text = storage.get_item(key).ok()??;
    storage.remove_item(key).ok()?;
    Some(text)
}

/// With a key held, a link opens elsewhere and this page stays.
fn language_link(event: &Event) -> Option<Element> {
    let click: &MouseEvent = event.unchecked_ref();
    let target: Element = event.target()?.dyn_into().ok()?;
    let is_held = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    (target.has_attribute("hreflang") && !is_held).then_some(target)
}
