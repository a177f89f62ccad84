use std::mem;

use gloo::utils::document;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{dom, listener::listen};
use crate::{
    components::{handle::Store, landmarks::Landmarks},
    store::Stop,
};

/// Sends the focus to the heading of a new screen. When the focused control disappears, sends it
/// to the sheet's title or to the board, and not to the page's top.
#[hook]
pub fn use_focus_rescue(store: &Store, landmarks: &Landmarks) {
    let focused = use_mut_ref(|| None::<Element>);
    use_effect_with((), {
        let focused = focused.clone();
        move |()| {
            let listener = listen(
                "focusin",
                Box::new(move |_| drop(focused.replace(document().active_element()))),
            );
            move || drop(listener)
        }
    });

    let (cursor, landmarks) = (store.cursor(), landmarks.clone());
    let screen = (store.tab(), last_screen(store));
    let before = use_mut_ref(|| screen);
    use_effect(move || {
        let heading = landmarks.heading.cast::<HtmlElement>();
        if before.replace(screen) != screen
            && let Some(heading) = &heading
        {
            dom::focus_without_scrolling(heading);
        }
        let vanished = focused.borrow_mut().take_if(|it| !it.is_connected());
        let refuge = || (landmarks.sheet_title.cast()).or_else(|| landmarks.cell(cursor));
        if let Some(refuge) = vanished.and_then(|_| refuge().or(heading)) {
            dom::focus_without_scrolling(&refuge);
        }
    });
}

/// The kind of screen under any sheet.
fn last_screen(store: &Store) -> Option<mem::Discriminant<Stop>> {
    let trail = store.trail();
    Stop::under_any_sheet(&trail).last().map(mem::discriminant)
}
