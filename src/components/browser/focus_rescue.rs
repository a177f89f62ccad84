//! Sends the focus to the heading of a new screen. When the focused control disappears, sends it
//! to the sheet's title or to the board, and not to the page's top.

use std::{cell::RefCell, mem};

use gloo::utils::document;
use web_sys::{Element, HtmlElement};

use super::{dom, on};
use crate::{
    components::handle::Store,
    store::{Stop, Tab},
};

thread_local! {
    static FOCUSED: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub fn open(store: &Store) {
    on(store, "focusin", |_, _| {
        FOCUSED.set(document().active_element())
    });
}

pub fn follow(before: &Store, now: &Store) {
    let landmarks = now.landmarks();
    let heading = landmarks.heading.cast::<HtmlElement>();
    // A frame that took the focus as it opened would pull its site's page down to it.
    if screen(before) != screen(now)
        && !now.is_embedded()
        && let Some(heading) = &heading
    {
        dom::focus_without_scrolling(heading);
    }
    let vanished = FOCUSED.with_borrow_mut(|focused| focused.take_if(|it| !it.is_connected()));
    let refuge = || (landmarks.sheet_title.cast()).or_else(|| landmarks.cell(now.cursor()));
    if let Some(refuge) = vanished.and_then(|_| refuge().or(heading)) {
        dom::focus_without_scrolling(&refuge);
    }
}

/// The tab, and the kind of screen under any sheet.
fn screen(store: &Store) -> (Tab, Option<mem::Discriminant<Stop>>) {
    let trail = store.trail();
    let last = Stop::under_any_sheet(&trail).last();
    (store.tab(), last.map(mem::discriminant))
}
