//! How a page opens. The place, and the games that are not stored, follow the player to another
//! language and back, or through a reload that the page offers, in this tab's `sessionStorage`.

use std::cell::Cell;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PageTransitionEvent, js_sys::Reflect};

use super::{
    dom::own_storage,
    history::label_entry,
    link::{follow_link, link_to},
    on, packed,
    storage::recall,
};
use crate::{
    components::handle::Store,
    records::notation::write_game,
    store::{Action, NoticeArea, Sheet, State, Stop, Tab},
    text::t,
};

const KEY: &str = "gomoku handover";
const ROUTE_KEY: &str = "gomoku route";
/// Written as a page is left, and taken up only by Back or Forward.
const RETURN_KEY: &str = "gomoku return";

thread_local! {
    /// Whether Back or Forward may lead to the page in another language.
    static HAS_CHANGED_LANGUAGE: Cell<bool> = const { Cell::new(false) };
}

pub fn open(store: &Store) {
    let (sent, left) = (take(KEY), take(RETURN_KEY));
    let left = left.filter(|_| sent.is_some() || came_by_back_or_forward());
    HAS_CHANGED_LANGUAGE.set(left.is_some());
    let (handover, route) = (left.or(sent), take(ROUTE_KEY));
    // The page that handed over has opened any link in the address already.
    let is_first = handover.is_none();
    recall(store, handover, route.and_then(|text| packed::read(&text)));
    if is_first {
        follow_link(store);
    }

    on(store, "click", |store, event| {
        let (Some(link), state) = (language_link(event), store.latest()) else {
            return;
        };
        if link.has_attribute("aria-current") {
            event.prevent_default();
            store.send(Action::CloseSheet);
        } else if hand_over(&state, true) {
            HAS_CHANGED_LANGUAGE.set(true);
        } else {
            event.prevent_default();
            store.send(Action::CloseSheet);
            store.send(Action::Notify(NoticeArea::Game, t!(language_not_changed)));
        }
    });
    on(store, "pagehide", |store, _| {
        if HAS_CHANGED_LANGUAGE.get() {
            put(RETURN_KEY, &store.latest().handover().unwrap_or_default());
        }
    });
    // Back from the back-forward cache.
    on(store, "pageshow", |store, event| {
        if !event.unchecked_ref::<PageTransitionEvent>().persisted() {
            return;
        }
        let [left, ..] = [RETURN_KEY, KEY, ROUTE_KEY].map(take);
        let own = store.latest().handover().unwrap_or_default();
        if left.as_ref().is_some_and(|left| *left != own) {
            recall(store, left, None);
        }
        if store.latest().sheet() == Some(Sheet::Language) {
            store.send(Action::CloseSheet);
        }
    });
}

/// Loads the page again, as it is now deployed. A library that does not fit costs no other game. Without storage, a link keeps at least the moves.
pub fn reload(store: &Store) {
    if !hand_over(store, true) && !hand_over(store, false) {
        label_entry(
            &[Stop::Tab(Tab::Play)],
            Some(&link_to(&write_game(store.session().game()))),
        );
    }
    window().location().reload().ok();
}

/// False if there are games to carry, and they could not be stored.
fn hand_over(state: &State, has_libraries: bool) -> bool {
    let games = state.handover_with(has_libraries);
    let is_safe = put(KEY, games.as_deref().unwrap_or_default()) || games.is_none();
    if is_safe && let Some(route) = state.route() {
        put(ROUTE_KEY, &packed::write(&route));
    }
    is_safe
}

fn put(key: &str, text: &str) -> bool {
    own_storage().is_some_and(|it| it.set_item(key, text).is_ok())
}

/// Erases it too, so that a refresh resets the game as usual.
fn take(key: &str) -> Option<String> {
    let storage = own_storage()?;
    let text = storage.get_item(key).ok()??;
    storage.remove_item(key).ok()?;
    Some(text)
}

fn came_by_back_or_forward() -> bool {
    window().performance().is_some_and(|performance| {
        let entry = performance.get_entries_by_type("navigation").get(0);
        Reflect::get(&entry, &"type".into()).is_ok_and(|kind| kind == "back_forward")
    })
}

/// With a key held, a link opens elsewhere and this page stays.
fn language_link(event: &Event) -> Option<Element> {
    let click: &MouseEvent = event.unchecked_ref();
    let target: Element = event.target()?.dyn_into().ok()?;
    let is_held = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    (target.has_attribute("hreflang") && !is_held).then_some(target)
}
