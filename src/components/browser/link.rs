use gloo::utils::window;
use yew::prelude::*;

use super::{dom, history::label_entry, use_listener};
use crate::{
    components::handle::Store,
    records::{Format, from_fragment},
    rules::Game,
    store::{Action, NoticeArea},
    text::t,
};

/// Opens the game in the address's fragment, now and whenever that changes.
#[hook]
pub fn use_link(store: &Store) {
    use_listener(store, "hashchange", |store, _| follow_link(store));
    let store = store.clone();
    use_effect_with((), move |()| follow_link(&store));
}

pub(super) fn link_to(game: &Game) -> String {
    let link = format!("{}#{}", page_address(), Format::Text.export(game));
    link.trim_end_matches('#').into()
}

fn follow_link(store: &Store) {
    let hash = window().location().hash().unwrap_or_default();
    match hash.strip_prefix('#').and_then(from_fragment) {
        None => return,
        Some(Ok(game)) => {
            store.send(Action::OpenLink(game));
            dom::unfold("moves");
            dom::scroll_to_top();
        }
        Some(Err(reason)) => store.send(Action::Notify(
            NoticeArea::Game,
            t!(link_unplayable, reason),
        )),
    }
    // With the fragment gone, a refresh resets the game as usual.
    label_entry(store.latest().place(), Some(&page_address()));
}

fn page_address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
