use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use yew::prelude::*;

use crate::components::handle::Store;

/// Hears every event of a `kind` in the window before anything else does, for the widget's whole
/// life. The store that `handle` is given is the first render's: ask it for the latest state.
#[hook]
pub fn use_listener(store: &Store, kind: &'static str, handle: fn(&Store, &Event)) {
    let store = store.clone();
    use_effect_with((), move |()| {
        let listener = listen(kind, Box::new(move |event| handle(&store, event)));
        move || drop(listener)
    });
}

pub fn listen(kind: &'static str, handle: Box<dyn FnMut(&Event)>) -> EventListener {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), kind, options, handle)
}
