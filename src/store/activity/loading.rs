//! Waiting for the lessons or the puzzles. The game shows meanwhile, and cannot be played.

use super::behaviour::Idle;
use crate::{
    coach::Topic,
    store::{Bookmark, Daily},
    text::t,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loading {
    Lesson(Bookmark),
    Puzzles(PuzzleStart),
}

/// The puzzle to open at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStart {
    LeftOff,
    /// By its id.
    Linked(u32),
    Daily(Daily),
    Practice(Topic),
    Placement,
}

impl Idle for Loading {
    fn status(&self) -> String {
        t!(loading)
    }
}
