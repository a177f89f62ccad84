//! What Learn has fetched, and where the player is in it. It lasts until the page is closed.

use std::rc::Rc;

use crate::{
    coach::{Grade, Puzzle, Topic, lesson::Lesson},
    rules::Rule,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Learning {
    /// These two are empty until they have come.
    pub lessons: Rc<[Lesson]>,
    pub puzzles: Rc<[Puzzle]>,
    /// Today's number.
    pub day: u32,
    pub puzzle: Option<u32>,
    /// How that is going, for as long as it bears on the next puzzle's difficulty.
    pub attempt: Option<Attempt>,
    pub kind: PuzzleKind,
    /// The clean solves in a row, or below zero the misses.
    pub run: i8,
    /// The puzzles whose solution has been shown.
    pub shown: Vec<u32>,
}

impl Learning {
    pub fn forget_the_player(&mut self) {
        *self = Self {
            lessons: self.lessons.clone(),
            puzzles: self.puzzles.clone(),
            day: self.day,
            ..Self::default()
        };
    }
}

/// A part of a lesson, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub topic: Topic,
    pub part: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attempt {
    Clean,
    Helped,
    Missed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzleKind {
    /// Renju's are only for those who ask.
    #[default]
    Mixed,
    Topic(Topic),
    Defence,
}

impl PuzzleKind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Mixed]
            .into_iter()
            .chain(Topic::all().map(Self::Topic))
            .chain([Self::Defence])
    }

    /// This kind if it has the puzzle, and otherwise the widest that does.
    pub(super) fn fitting(self, puzzle: &Puzzle) -> Self {
        if self.includes(puzzle) {
            self
        } else if Self::Mixed.includes(puzzle) {
            Self::Mixed
        } else {
            Self::Topic(Topic::Fouls)
        }
    }

    pub(crate) fn includes(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Mixed => puzzle.challenge.position.rule() == Rule::Freestyle,
            Self::Topic(topic) => puzzle.topic == Some(topic),
            Self::Defence => puzzle.grade() == Grade::Defence,
        }
    }
}

impl Bookmark {
    pub const fn start_of(topic: Topic) -> Self {
        Self { topic, part: 0 }
    }

    /// A place that was stored may be past the end of a lesson that has since been shortened.
    pub(super) fn within(self, lessons: &[Lesson]) -> Self {
        match lessons.get(self.topic as usize) {
            Some(lesson) if self.part >= lesson.parts.len() => Self::start_of(self.topic),
            _ => self,
        }
    }
}
