use gloo::utils::document;
use wasm_bindgen::JsCast;

use super::dom;
use crate::components::handle::Store;

/// Goes to "How to play", which is below the game and outside the widget.
pub fn follow(before: &Store, now: &Store) {
    if now.helps_asked() > before.helps_asked()
        && let Some(section) = document().get_element_by_id("how-to-play")
    {
        section.scroll_into_view();
        dom::focus_without_scrolling(section.unchecked_ref());
    }
}
