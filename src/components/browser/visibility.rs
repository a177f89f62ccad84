use gloo::utils::document;

use super::on;
use crate::{components::handle::Store, store::Action};

/// Tells the store when the page goes out of sight, and when it comes back.
pub fn open(store: &Store) {
    on(store, "visibilitychange", |store, _| {
        store.send(Action::SetHidden(document().hidden()))
    });
}
