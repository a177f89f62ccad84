use std::mem;

use gloo::{events::EventListener, utils::window};
use web_sys::Storage;
use yew::prelude::*;

use crate::{
    components::handle::Store,
    store::{Action, Memory, NoticeArea, Saved},
    text::t,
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

    let writer = use_mut_ref(Writer::default);
    let store = store.clone();
    use_effect_with(store.saved(), move |saved| match saved {
        Some(saved) => writer.borrow_mut().write(&store, saved),
        None => drop(writer.take()),
    });
}

/// The player's own choice, and so the only thing that erases a save.
pub fn set_remember(store: &Store, on: bool) {
    if let Some(storage) = storage().filter(|_| !on || store.memory() == Memory::Unreadable) {
        storage.remove_item(KEY).ok();
    }
    store.send(Action::SetRemember(on));
}

#[derive(Default)]
struct Writer {
    /// This tab's own state when it last wrote.
    written: Option<Saved>,
    /// A failure is said once, or it would drown every move's announcement.
    failing: bool,
}

impl Writer {
    fn write(&mut self, store: &Store, saved: &Saved) {
        let (mut merged, stored) = (saved.clone(), read());
        match stored.as_deref().map(str::parse) {
            Some(Ok(stored)) => merged.merge(self.written.as_ref(), stored),
            Some(unreadable) => return store.send(Action::Recall(unreadable)),
            None => {}
        }
        if storage().is_some_and(|storage| storage.set_item(KEY, &merged.to_string()).is_ok()) {
            *self = Self {
                written: Some(saved.clone()),
                failing: false,
            };
        } else if stored.is_none() {
            store.send(Action::SetRemember(false));
            store.send(Action::Notify(NoticeArea::Settings, t!(save_failed)));
        } else if !mem::replace(&mut self.failing, true) {
            store.send(Action::Notify(NoticeArea::Game, t!(save_failed)));
        }
    }
}

fn read() -> Option<String> {
    storage()?.get_item(KEY).ok()?
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
