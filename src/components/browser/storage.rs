//! Settings, progress and the game to open on, in `localStorage` and `sessionStorage`.

use std::cell::RefCell;

use gloo::utils::window;
use wasm_bindgen::prelude::*;

use super::{dom::own_storage, on};
use crate::{
    components::handle::Store,
    store::{Action, Route, Scope, Storage, Synchroniser},
};

thread_local! {
    static SYNCHRONISER: RefCell<Synchroniser> = RefCell::default();
}

// Not through web-sys, whose binding cannot catch the lack of it on plain HTTP.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<JsValue, JsValue>;
}

pub fn open(store: &Store) {
    // Another tab may write, even while this one sleeps in the back-forward cache.
    on(store, "storage", |store, _| synchronise(store));
    on(store, "pageshow", |store, _| synchronise(store));
}

pub fn follow(now: &Store) {
    if SYNCHRONISER.with_borrow_mut(|tab| tab.is_due(now)) {
        synchronise(now);
    }
}

/// Opens on what is stored, or on what the page before this one has handed over.
pub(super) fn recall(store: &Store, handover: Option<String>, route: Option<Route>) {
    store.send(SYNCHRONISER.with_borrow_mut(|tab| tab.open(&Browser, handover, route)));
}

pub fn erase_everything(store: &Store) {
    store.send(Action::Erase);
    Synchroniser::erase(&mut Browser);
}

fn synchronise(store: &Store) {
    let actions = SYNCHRONISER.with_borrow_mut(|tab| tab.round(&store.latest(), &mut Browser));
    actions.into_iter().for_each(|action| store.send(action));
}

struct Browser;

impl Storage for Browser {
    fn names(&self) -> Vec<String> {
        let storage = area(Scope::Device);
        (0..)
            .map_while(|place| storage.as_ref()?.key(place).ok()?)
            .collect()
    }

    fn get(&self, scope: Scope, name: &str) -> Option<String> {
        area(scope)?.get_item(name).ok()?
    }

    fn set(&mut self, scope: Scope, name: &str, text: Option<&str>) -> bool {
        area(scope).is_some_and(|storage| match text {
            Some(text) => storage.set_item(name, text).is_ok(),
            None => storage.remove_item(name).is_ok(),
        })
    }

    fn persist(&mut self) {
        persist().ok();
    }
}

fn area(scope: Scope) -> Option<web_sys::Storage> {
    match scope {
        Scope::Device => window().local_storage().ok()?,
        Scope::Tab => own_storage(),
    }
}
