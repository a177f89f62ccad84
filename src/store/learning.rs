//! What Learn has fetched, and where the player is in it. It lasts until the page is closed.

use std::rc::Rc;

use super::{Rival, notebook::Reviewed};
use crate::{
    coach::{Grade, Puzzle, Topic, lesson::Lesson},
    engine::Strength,
    job::Job,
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
    /// The step that "Find your step" has given, until the next game begins.
    pub placed: Option<Strength>,
    /// The games that wait for their quiet review, the next first.
    pub unreviewed: Vec<Rc<Unreviewed>>,
    /// All that have waited, so that none is reviewed twice.
    pub queued: Vec<Reviewed>,
}

#[derive(Debug)]
pub(super) struct Unreviewed {
    pub what: Reviewed,
    pub job: Rc<Job>,
    pub opponent: Rival,
    /// The first so many moves were not the player's.
    pub given_moves: usize,
    /// Whether the player has said which side was theirs.
    pub is_claimed: bool,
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
    #[default]
    Mixed,
    Defence,
    QuietWin,
    Topic(Topic),
}

impl PuzzleKind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Mixed, Self::Defence, Self::QuietWin]
            .into_iter()
            .chain(Topic::all().map(Self::Topic))
    }

    /// This kind if it has the puzzle, and otherwise the widest that does.
    pub(super) fn fitting(self, puzzle: &Puzzle) -> Self {
        if self.includes(puzzle) {
            self
        } else if Self::Mixed.includes(puzzle) {
            Self::Mixed
        } else {
            puzzle.topic.map_or(Self::Mixed, Self::Topic)
        }
    }

    pub(crate) fn includes(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Mixed => puzzle.is_for_everyone(),
            Self::Topic(topic) => puzzle.topic == Some(topic),
            Self::Defence => puzzle.grade() == Grade::Defence && puzzle.is_for_everyone(),
            Self::QuietWin => puzzle.grade() == Grade::Quiet,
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
