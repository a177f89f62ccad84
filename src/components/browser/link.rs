//! The game, lesson or puzzle in the address's fragment.

use gloo::utils::{history, window};

use super::{
    dom,
    history::{keep_in_step, label_entry},
};
use crate::{
    components::handle::Store,
    records::notation::may_hold_a_game,
    store::{Action, LearnAction, Stop},
};

/// The address keeps a link for as long as the store does. After that a refresh resets the game as usual.
pub fn follow(before: &Store, now: &Store) {
    if now.link() != before.link() {
        show_link(now);
    }
}

pub(super) fn link_to(fragment: &str) -> String {
    let link = format!("{}#{fragment}", page_address());
    link.trim_end_matches('#').into()
}

/// Opens what a new entry's address holds.
pub(super) fn follow_link(store: &Store) {
    let link = Some(fragment()).filter(|it| is_a_link(it));
    if let Some(link) = &link {
        store.send(Action::OpenLink(link.clone()));
        dom::scroll_to_top();
    }
    label_entry(&[Stop::Tab(store.latest().tab())], None);
    if link.is_some() {
        show_link(store);
        keep_in_step(store);
    }
}

/// It leaves an anchor alone.
pub(super) fn show_link(store: &Store) {
    let (state, shown) = (store.latest(), fragment());
    let link = state.link().unwrap_or_default();
    if shown != link && (shown.is_empty() || is_a_link(&shown)) {
        let entry = history().state().unwrap_or_default();
        (history().replace_state_with_url(&entry, "", Some(&link_to(link)))).ok();
    }
}

fn is_a_link(fragment: &str) -> bool {
    LearnAction::linked(fragment).is_some() || may_hold_a_game(fragment)
}

pub(super) fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.strip_prefix('#').unwrap_or_default().into()
}

pub(super) fn page_address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
