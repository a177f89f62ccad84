//! Waiting for the lessons or the puzzles. The game shows meanwhile, and cannot be played.

use super::Behaviour;
use crate::{
    rules::Point,
    store::{Bookmark, Shared, Step, Tab},
    text::t,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loading {
    Lesson(Bookmark),
    /// With the id that a link asks for.
    Puzzles(Option<u32>),
}

impl Behaviour for Loading {
    fn tab(&self) -> Tab {
        Tab::Learn
    }

    fn status(&self, _: &Shared) -> String {
        t!(loading)
    }

    fn refusal(&self, _: &Shared) -> Option<String> {
        Some(t!(go_back_to_play))
    }

    fn can_step(&self, _: Step, _: &Shared) -> bool {
        false
    }

    fn place(&mut self, _: Point, shared: &mut Shared) {
        shared.say(t!(go_back_to_play));
    }

    fn undo(&mut self, shared: &mut Shared) {
        shared.say(t!(go_back_first));
    }

    fn hint(&mut self, shared: &mut Shared) {
        shared.say(t!(hint_elsewhere));
    }
}
