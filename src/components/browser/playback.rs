use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::dom;
use crate::{
    components::handle::Store,
    store::{Action, Line},
};

/// The time between the stones of a line that is playing out: enough to read a caption.
const STONE_MS: u32 = 900;

/// Plays out any line on the board.
#[hook]
pub fn use_playback(store: &Store) {
    let playing = store
        .line()
        .is_some_and(Line::is_playing)
        .then(|| store.position().clone());
    let store = store.clone();
    use_effect_with(playing, move |playing| {
        let next = playing.is_some().then(|| {
            let wait = if dom::prefers_reduced_motion() {
                0
            } else {
                STONE_MS
            };
            Timeout::new(wait, move || store.send(Action::AdvanceLine))
        });
        move || drop(next)
    });
}
