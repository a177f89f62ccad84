//! Carries what is not remembered to the page in another language, through this tab's `sessionStorage`.

use wasm_bindgen::JsCast;
use web_sys::{Element, js_sys::Reflect};
use yew::prelude::*;

use super::{dom::own_storage, use_listener};
use crate::{
    components::handle::Store,
    store::{Action, NoticeArea, Saved},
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
        } else if let Some(saved) = state.handover()
            && own_storage().is_none_or(|it| it.set_item(KEY, &saved.to_string()).is_err())
        {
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
