use gloo::utils::document;
use yew::prelude::*;

use super::use_listener;
use crate::{components::handle::Store, store::Action};

/// Tells the store when the page goes out of sight, and when it comes back.
#[hook]
pub fn use_visibility(store: &Store) {
    use_listener(store, "visibilitychange", |store, _| {
        store.send(Action::SetHidden(document().hidden()))
    });
}
