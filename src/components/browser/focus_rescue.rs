use std::mem;

use gloo::utils::document;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{dom, listener::listen};
use crate::{
    components::handle::Store,
    store::{Activity, Tab},
};

/// Sends the focus to the heading of a new activity. When the focused control disappears, sends it
/// to the board and not to the page's top.
#[hook]
pub fn use_focus_rescue(store: &Store) {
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

    let (cursor, activity) = (store.cursor(), screen(store));
    let before = use_mut_ref(|| activity);
    use_effect(move || {
        if before.replace(activity) != activity
            && let Some(heading) = dom::find::<HtmlElement>("#heading")
        {
            dom::focus_without_scrolling(&heading);
        }
        let vanished = focused
            .borrow_mut()
            .take_if(|element| !element.is_connected())
            .is_some();
        if vanished && let Some(cell) = dom::cell(cursor) {
            dom::focus_without_scrolling(&cell);
        }
    });
}

/// What tells one screen from another. Learn's are the same while they load.
fn screen(store: &Store) -> (Tab, bool, Option<mem::Discriminant<Activity>>) {
    let (tab, activity) = (store.tab(), store.activity());
    let kind = (tab != Tab::Learn).then(|| mem::discriminant(activity));
    (tab, activity.lesson().is_some(), kind)
}
