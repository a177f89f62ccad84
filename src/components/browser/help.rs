use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::dom;
use crate::components::handle::Store;

/// Goes to "How to play", which is below the game and outside the widget.
#[hook]
pub fn use_help(store: &Store) {
    use_effect_with(store.helps_asked(), |&count| {
        if count > 0
            && let Some(section) = document().get_element_by_id("how-to-play")
        {
            section.scroll_into_view();
            dom::focus_without_scrolling(section.unchecked_ref());
        }
    });
}
