use gloo::timers::callback::Timeout;

use super::{after, dom};
use crate::{
    components::handle::Store,
    rules::Game,
    store::{Action, Line},
};

/// The time between the stones of a line that is playing out: enough to read a caption.
const STONE_MS: u32 = 900;

/// Plays out any line on the board.
#[derive(Default)]
pub struct Playback(Option<Timeout>);

impl Playback {
    pub fn follow(&mut self, before: &Store, now: &Store) {
        if playing(now) != playing(before) {
            self.0 = playing(now).map(|_| next_stone(now.clone()));
        }
    }
}

fn playing(store: &Store) -> Option<&Game> {
    (store.line().is_some_and(Line::is_playing)).then(|| store.position())
}

fn next_stone(store: Store) -> Timeout {
    let wait = if dom::prefers_reduced_motion() {
        0
    } else {
        STONE_MS
    };
    after(wait, move || store.send(Action::AdvanceLine))
}
