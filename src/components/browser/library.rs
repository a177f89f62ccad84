//! Keeps My games and the database in step, and tells the other tabs what to read.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent, PageTransitionEvent};
use yew::prelude::*;

use super::{database, use_listener};
use crate::{
    components::handle::Store,
    store::{Action, Changes},
};

const CHANNEL: &str = "gomoku games";
/// To read from these gives every game, and none.
const BEFORE_ALL_KEYS: &str = "";
const AFTER_ALL_KEYS: &str = "z";

#[hook]
pub fn use_library(store: &Store) {
    let channel = use_mut_ref(|| None);
    use_effect_with((), {
        let (store, channel) = (store.clone(), channel.clone());
        move |()| {
            let own = BroadcastChannel::new(CHANNEL).ok();
            let hear = move |event: &Event| {
                let from = event.unchecked_ref::<MessageEvent>().data().as_string();
                read(&store, from.unwrap_or_default());
            };
            let listener = (own.as_ref()).map(|it| EventListener::new(it, "message", hear));
            channel.replace(own);
            move || drop(listener)
        }
    });
    // It heard nothing while it slept in the back-forward cache.
    use_listener(store, "pageshow", |store, event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            read(store, BEFORE_ALL_KEYS.into());
        }
    });

    let (reader, writer) = (store.clone(), store.clone());
    let changes = store.library().changes().cloned().map(Batch);
    use_effect_with(changes, move |batch| {
        if let Some(Batch(changes)) = batch {
            spawn_local(write(writer, changes.clone(), channel.borrow().clone()));
        }
    });
    use_effect_with(store.library().is_unread(), move |&is_unread| {
        if is_unread {
            read(&reader, BEFORE_ALL_KEYS.into());
        }
    });
}

fn read(store: &Store, from: String) {
    let store = store.clone();
    if store.latest().keeps_games() {
        spawn_local(async move { store.send(Action::Read(database::read(&from).await)) });
    }
}

async fn write(store: Store, changes: Rc<Changes>, channel: Option<BroadcastChannel>) {
    let is_written = database::write(&changes).await.is_some();
    // The other tabs keep their games when the switch goes off, and hear of that through the profile.
    if let Some(channel) = channel.filter(|_| is_written && !changes.clears) {
        let first = changes.put.first().map(|game| game.key().to_string());
        let from = first.as_deref().unwrap_or(AFTER_ALL_KEYS);
        channel.post_message(&from.into()).ok();
    }
    store.send(Action::Written(changes, is_written));
}

/// Equal only to itself.
struct Batch(Rc<Changes>);

impl PartialEq for Batch {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
