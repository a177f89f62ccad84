//! The ways into Learn, and their links.

use serde::{Deserialize, Serialize};

use super::Daily;
use crate::coach::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LearnAction {
    /// Where the player left off.
    Lessons,
    Puzzles,
    Lesson(Topic),
    /// A lesson from a term in a sentence, with a way back to it.
    LookUp(Topic),
    /// A few puzzles on a lesson.
    Practise(Topic),
    /// "Find your step".
    Placement,
    /// The next of the day's set, or else Learn's home.
    Mistakes,
    Mistake(u32),
    Puzzle(u32),
    Daily(Daily),
}

impl LearnAction {
    /// From a link's fragment, as [`Self::fragment`] writes it.
    pub fn linked(fragment: &str) -> Option<Self> {
        match fragment.split_once('-')? {
            ("lesson", name) => Some(Topic::named(name).map_or(Self::Lessons, Self::Lesson)),
            // A chat may cut a link short, or take in the full stop after it.
            ("puzzle", id) => {
                let digits = id.split(|letter: char| !letter.is_ascii_digit()).next()?;
                Some(Self::Puzzle(digits.parse().unwrap_or_default()))
            }
            _ => None,
        }
    }

    pub(crate) fn fragment(self) -> String {
        match self {
            Self::Lesson(topic) | Self::LookUp(topic) => format!("lesson-{}", topic.name()),
            Self::Puzzle(id) => format!("puzzle-{id}"),
            Self::Lessons
            | Self::Puzzles
            | Self::Practise(_)
            | Self::Placement
            | Self::Mistakes
            | Self::Mistake(_)
            | Self::Daily(_) => String::new(),
        }
    }
}
