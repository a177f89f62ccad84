//! Browser Back and Forward follow the trail. Each entry's state is a trail, and the entry before
//! it is that trail less its last stop, or another tab's.

use std::cell::Cell;

use gloo::utils::history;
use web_sys::ScrollRestoration;

use super::{
    dom,
    link::{follow_link, fragment, show_link},
    on, packed,
};
use crate::{
    components::handle::Store,
    store::{Action, Stop, Tab},
};

thread_local! {
    /// Whether the next `popstate` is the page's own doing.
    static IS_GOING_BACK: Cell<bool> = const { Cell::new(false) };
}

pub fn open(store: &Store) {
    // After a refresh the entry still names a screen that has gone.
    label_entry(&[Stop::Tab(Tab::Play)], None);
    on(store, "popstate", |store, _| {
        match (IS_GOING_BACK.take(), trail_of_entry()) {
            (true, Some(_)) => {}
            // From a link to a part of the page, which the browser may no longer scroll back from.
            (false, Some(trail)) if trail == store.latest().trail() => {
                show_link(store);
                if fragment() == store.latest().link().unwrap_or_default() {
                    dom::scroll_to_top();
                }
            }
            (false, Some(trail)) => store.send(Action::Visit(trail)),
            // A link has made a new entry.
            (_, None) => return follow_link(store),
        }
        show_link(store);
        keep_in_step(store);
    });
}

pub fn follow(before: &Store, now: &Store) {
    let (old, new) = (before.trail(), now.trail());
    if Stop::under_any_sheet(&old) != Stop::under_any_sheet(&new) {
        dom::scroll_to_top();
    }
    if old != new {
        keep_in_step(now);
    }
}

/// Brings the history to the page's trail. Going back takes a while, and this is then called again.
pub(super) fn keep_in_step(store: &Store) {
    let (trail, entry) = (store.latest().trail(), trail_of_entry().unwrap_or_default());
    if IS_GOING_BACK.get() || trail == entry {
        return;
    }
    let shared = trail.iter().zip(&entry).take_while(|(a, b)| a == b).count();
    let is_replaced = match entry.len() - shared {
        0 => false,
        // Back from another tab finds this screen again, but not a sheet over it.
        _ if shared == 0 => matches!(entry.last(), Some(Stop::Sheet(_))),
        1 if trail.len() > shared => true,
        _ => return IS_GOING_BACK.set(history().back().is_ok()),
    };
    for length in shared + 1..=trail.len() {
        if is_replaced && length == shared + 1 {
            label_entry(&trail[..length], None);
        } else {
            let state = packed::write(&trail[..length]).into();
            // Or the browser would scroll as the page goes back, away from what a sheet has done.
            history()
                .set_scroll_restoration(ScrollRestoration::Manual)
                .ok();
            history().push_state(&state, "").ok();
        }
    }
}

/// Makes the current entry that of `trail`, at a new `address` if one is given.
pub(super) fn label_entry(trail: &[Stop], address: Option<&str>) {
    let state = packed::write(trail).into();
    history().replace_state_with_url(&state, "", address).ok();
}

fn trail_of_entry() -> Option<Vec<Stop>> {
    packed::read(&history().state().ok()?.as_string()?)
}
