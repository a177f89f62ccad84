use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use web_sys::Event;

use crate::components::handle::Store;

/// Hears every event of a `kind` for the page's whole life. The store that `handle` is given is the
/// first render's: ask it for the latest state.
pub fn on(store: &Store, kind: &'static str, handle: fn(&Store, &Event)) {
    let store = store.clone();
    listen(kind, Box::new(move |event| handle(&store, event))).forget();
}

/// In the window, before anything else does.
pub fn listen(kind: &'static str, handle: Box<dyn FnMut(&Event)>) -> EventListener {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), kind, options, handle)
}
