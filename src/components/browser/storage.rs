use std::cell::RefCell;

use gloo::utils::window;
use web_sys::Storage;
use yew::prelude::*;

use super::{dom::own_storage, handover, use_listener};
use crate::{
    components::handle::Store,
    store::{Action, Memory, Saved, Synchroniser},
};

/// In `localStorage` this one key holds everything, so a write from any tab is whole or does not
/// happen. In `sessionStorage` it holds this tab's own game.
const KEY: &str = "gomoku";

thread_local! {
    static SYNCHRONISER: RefCell<Synchroniser> = RefCell::default();
}

/// Recalls what is remembered at the start, and keeps it in step while "Remember" is on.
#[hook]
pub fn use_storage(store: &Store) {
    use_effect_with((), {
        let store = store.clone();
        move |()| {
            if let Some(saved) = handover::receive() {
                store.send(Action::TakeOver(saved));
            } else if let Some(text) = read(shared_storage()) {
                let own_game = read(own_storage());
                store
                    .send(SYNCHRONISER.with_borrow_mut(|tab| tab.open(&text, own_game.as_deref())));
            }
        }
    });
    // Another tab may write, even while this one sleeps in the back-forward cache.
    use_listener(store, "storage", |store, _| synchronise(store));
    use_listener(store, "pageshow", |store, _| synchronise(store));
    let store = store.clone();
    use_effect_with(store.saved(), move |_| synchronise(&store));
}

/// The player's own choice, and so the only thing that erases a save.
pub fn set_remember(store: &Store, on: bool) {
    // Another tab may have replaced the save that this one could not read.
    let is_unreadable =
        || read(shared_storage()).is_some_and(|text| text.parse::<Saved>().is_err());
    if !on || (store.memory() == Memory::Unreadable && is_unreadable()) {
        write(shared_storage(), None);
    }
    store.send(Action::SetRemember(on));
}

fn synchronise(store: &Store) {
    let state = store.latest();
    write(
        own_storage(),
        state.saved().as_ref().map(|saved| saved.own_game()),
    );
    let store_text = &mut |text: &str| write(shared_storage(), Some(text));
    let actions =
        SYNCHRONISER.with_borrow_mut(|tab| tab.round(&state, read(shared_storage()), store_text));
    actions.into_iter().for_each(|action| store.send(action));
}

fn read(storage: Option<Storage>) -> Option<String> {
    storage?.get_item(KEY).ok()?
}

/// `None` erases. Says whether it could.
fn write(storage: Option<Storage>, text: Option<&str>) -> bool {
    storage.is_some_and(|storage| {
        text.map_or_else(
            || storage.remove_item(KEY),
            |text| storage.set_item(KEY, text),
        )
        .is_ok()
    })
}

fn shared_storage() -> Option<Storage> {
    window().local_storage().ok()?
}
