use gloo::{events::EventListener, utils::document};
use web_sys::Element;
use yew::prelude::*;

use super::dom;
use crate::components::handle::Store;

/// When the focused control disappears, sends the focus to the board and not to the page's top.
#[hook]
pub fn use_focus_rescue(store: &Store) {
    let focused = use_mut_ref(|| None::<Element>);
    use_effect_with((), {
        let focused = focused.clone();
        move |()| {
            let listener = EventListener::new(&document(), "focusin", move |_| {
                focused.replace(document().active_element());
            });
            move || drop(listener)
        }
    });

    let cursor = store.cursor();
    use_effect(move || {
        let vanished = focused
            .borrow_mut()
            .take_if(|element| !element.is_connected())
            .is_some();
        if vanished && let Some(cell) = dom::cell(cursor) {
            dom::focus_without_scrolling(&cell);
        }
    });
}
