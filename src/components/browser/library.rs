//! Keeps My games and the database in step, and tells the other tabs what to read.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, Event, MessageEvent, PageTransitionEvent};

use super::{database, on};
use crate::{
    components::handle::Store,
    store::{Action, Changes},
};

const CHANNEL: &str = "gomoku games";
/// To read from these gives every game, and none.
const BEFORE_ALL_KEYS: &str = "";
const AFTER_ALL_KEYS: &str = "z";

pub struct Library(Option<BroadcastChannel>);

impl Library {
    pub fn open(store: &Store) -> Self {
        let (channel, reader) = (BroadcastChannel::new(CHANNEL).ok(), store.clone());
        let hear = move |event: &Event| {
            let from = event.unchecked_ref::<MessageEvent>().data().as_string();
            read(&reader, from.unwrap_or_default());
        };
        if let Some(channel) = &channel {
            EventListener::new(channel, "message", hear).forget();
        }
        // It heard nothing while it slept in the back-forward cache.
        on(store, "pageshow", |store, event| {
            if event.unchecked_ref::<PageTransitionEvent>().persisted() {
                read(store, BEFORE_ALL_KEYS.into());
            }
        });
        Self(channel)
    }

    pub fn follow(&self, before: &Store, now: &Store) {
        let (old, new) = (before.library(), now.library());
        if let Some(changes) = new.changes()
            && old.changes().is_none_or(|it| !Rc::ptr_eq(it, changes))
        {
            spawn_local(write(now.clone(), changes.clone(), self.0.clone()));
        }
        if new.is_unread() && !old.is_unread() {
            read(now, BEFORE_ALL_KEYS.into());
        }
    }
}

fn read(store: &Store, from: String) {
    let store = store.clone();
    if store.latest().keeps_games() {
        spawn_local(
            async move { store.send(Action::Read(database::read(&from).await.map(Rc::new))) },
        );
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
