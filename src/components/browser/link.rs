use gloo::utils::window;
use yew::prelude::*;

use super::{
    dom,
    history::{keep_in_step, label_entry},
    use_listener,
};
use crate::{
    components::handle::Store,
    records::notation::may_hold_a_game,
    store::{Action, LearnAction, Stop},
};

/// Opens the game, lesson or puzzle in the address's fragment, now and whenever that changes.
#[hook]
pub fn use_link(store: &Store) {
    use_listener(store, "hashchange", |store, _| follow_link(store));
    let store = store.clone();
    use_effect_with((), move |()| follow_link(&store));
}

pub(super) fn link_to(fragment: &str) -> String {
    let link = format!("{}#{fragment}", page_address());
    link.trim_end_matches('#').into()
}

fn follow_link(store: &Store) {
    let hash = window().location().hash().unwrap_or_default();
    let fragment = hash.strip_prefix('#').unwrap_or_default();
    if LearnAction::linked(fragment).is_none() && !may_hold_a_game(fragment) {
        return;
    }
    store.send(Action::OpenLink(fragment.into()));
    dom::scroll_to_top();
    // With the fragment gone, a refresh resets the game as usual.
    label_entry(&[Stop::Tab(store.latest().tab())], Some(&page_address()));
    keep_in_step(store);
}

fn page_address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
