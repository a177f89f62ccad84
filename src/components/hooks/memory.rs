use gloo::{events::EventListener, utils::window};
use web_sys::Storage;
use yew::prelude::*;

use crate::{
    components::handle::Store,
    store::{Action, Memory, Saved, Spot},
};

/// One key holds everything, so a write from any tab is whole or does not happen.
const KEY: &str = "gomoku";

/// Recalls a remembered game at the start, and stores every change while "Remember" is on.
#[hook]
pub fn use_memory(store: &Store) {
    use_effect_with((), {
        let store = store.clone();
        move |()| {
            if let Some(text) = read() {
                store.send(Action::Recall(text.parse()));
            }
        }
    });

    // Another tab may turn it off, even while this one sleeps in the back-forward cache.
    use_effect_with(store.memory(), {
        let store = store.clone();
        move |&memory| {
            let listeners = (memory == Memory::On).then(|| {
                ["storage", "pageshow"].map(|kind| {
                    let store = store.clone();
                    EventListener::new(&window(), kind, move |_| {
                        if read().is_none() {
                            store.send(Action::SetRemember(false));
                        }
                    })
                })
            });
            move || drop(listeners)
        }
    });

    let store = store.clone();
    use_effect_with(store.saved(), move |saved| {
        if let Some(saved) = saved {
            write(&store, saved.clone());
        }
    });
}

/// The player's own choice, and so the only thing that erases a save.
pub fn set_remember(store: &Store, on: bool) {
    if let Some(storage) = storage().filter(|_| !on || store.memory() == Memory::Unreadable) {
        storage.remove_item(KEY).ok();
    }
    store.send(Action::SetRemember(on));
}

fn write(store: &Store, mut saved: Saved) {
    let stored = read();
    match stored.as_deref().map(str::parse) {
        Some(Ok(other)) => saved.keep_progress_of(other),
        Some(unreadable) => return store.send(Action::Recall(unreadable)),
        None => {}
    }
    if storage().is_some_and(|storage| storage.set_item(KEY, &saved.to_string()).is_ok()) {
        return;
    }
    let spot = if stored.is_some() {
        Spot::Game
    } else {
        store.send(Action::SetRemember(false));
        Spot::Settings
    };
    store.send(Action::Notify(spot, "The game could not be saved: this browser's storage is blocked or full. You can still play.".into()));
}

fn read() -> Option<String> {
    storage()?.get_item(KEY).ok()?
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
