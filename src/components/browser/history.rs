//! Browser Back and Forward move between the places. An entry's state is its place's number; the first has none.

use gloo::utils::window;
use yew::prelude::*;

use super::{dom, use_listener};
use crate::{
    components::handle::Store,
    store::{Action, NoticeArea, Place},
};

#[hook]
pub fn use_history(store: &Store) {
    let before = use_mut_ref(|| None);
    // A place that fails says so in Play. To add an entry then would trap Back.
    let has_failed = store.notice(NoticeArea::Game).is_some();
    use_effect_with(store.place(), move |&place| {
        let Some(before) = before.replace(Some(place)) else {
            // The page opens in Play, even after a refresh somewhere else.
            if place_of_entry().is_some_and(|other| other != place) {
                label_entry(place, None);
            }
            return;
        };
        if place_of_entry().is_none() {
            label_entry(before, None);
        }
        if has_failed {
            label_entry(place, None);
        } else if place_of_entry() != Some(place)
            && let Ok(history) = window().history()
        {
            history.push_state(&(place as u8).into(), "").ok();
        }
        dom::scroll_to_top();
    });
    use_listener(store, "popstate", |store, _| match place_of_entry() {
        Some(place) => store.send(Action::Go(place)),
        // A link to a part of the page has made a new entry.
        None => label_entry(store.latest().place(), None),
    });
}

/// Makes the current entry that of `place`, at a new `address` if one is given.
pub(super) fn label_entry(place: Place, address: Option<&str>) {
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(&(place as u8).into(), "", address)
            .ok();
    }
}

fn place_of_entry() -> Option<Place> {
    let is_plain = window().location().hash().is_ok_and(|hash| hash.is_empty());
    let number = window()
        .history()
        .ok()?
        .state()
        .ok()?
        .as_f64()
        .or(is_plain.then_some(0.0))?;
    Place::ALL.get(number as usize).copied()
}
