//! Browser Back and Forward move between the tabs. An entry's state is its tab's number; the first has none.

use gloo::utils::window;
use yew::prelude::*;

use super::{dom, use_listener};
use crate::{
    components::handle::Store,
    store::{Action, NoticeArea, Tab},
};

#[hook]
pub fn use_history(store: &Store) {
    let before = use_mut_ref(|| None);
    // A tab that fails says so in Play. To add an entry then would trap Back.
    let has_failed = store.notice(NoticeArea::Game).is_some();
    use_effect_with(store.tab(), move |&tab| {
        let Some(before) = before.replace(Some(tab)) else {
            // The page opens in Play, even after a refresh somewhere else.
            if tab_of_entry().is_some_and(|other| other != tab) {
                label_entry(tab, None);
            }
            return;
        };
        if tab_of_entry().is_none() {
            label_entry(before, None);
        }
        if has_failed {
            label_entry(tab, None);
        } else if tab_of_entry() != Some(tab)
            && let Ok(history) = window().history()
        {
            history.push_state(&(tab as u8).into(), "").ok();
        }
        dom::scroll_to_top();
    });
    use_listener(store, "popstate", |store, _| match tab_of_entry() {
        Some(tab) => store.send(Action::Go(tab)),
        // A link to a part of the page has made a new entry.
        None => label_entry(store.latest().tab(), None),
    });
}

/// Makes the current entry that of `tab`, at a new `address` if one is given.
pub(super) fn label_entry(tab: Tab, address: Option<&str>) {
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(&(tab as u8).into(), "", address)
            .ok();
    }
}

fn tab_of_entry() -> Option<Tab> {
    let is_plain = window().location().hash().is_ok_and(|hash| hash.is_empty());
    let number = window()
        .history()
        .ok()?
        .state()
        .ok()?
        .as_f64()
        .or(is_plain.then_some(0.0))?;
    Tab::ALL.get(number as usize).copied()
}
