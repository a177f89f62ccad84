//! A review or the puzzles. Either borrows the board, and the game waits untouched behind it.

mod exercise;
mod line;
mod puzzles;
mod steps;

use std::rc::Rc;

pub use exercise::Exercise;
pub use line::Line;
pub use puzzles::{PuzzleChoice, Puzzles};
pub use steps::LessonAction;

use crate::{coach::Review, job::Job, rules::Game};

#[derive(Clone, Debug)]
pub enum Lesson {
    /// How far the review has come, in percent.
    Reviewing(u8),
    /// With a turning point's line, by its place in the review, if one is on the board.
    Review(Rc<Review>, Option<(usize, Line)>),
    Retrying(Rc<Review>, Exercise),
    LoadingPuzzles,
    Puzzles(Puzzles),
}

impl Lesson {
    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Self::Retrying(_, exercise) | Self::Puzzles(Puzzles { exercise, .. }) => Some(exercise),
            _ => None,
        }
    }

    pub fn line(&self) -> Option<&Line> {
        match self {
            Self::Review(_, Some((_, line))) => Some(line),
            _ => self.exercise()?.line(),
        }
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match self {
            Self::Retrying(_, exercise) | Self::Puzzles(Puzzles { exercise, .. }) => Some(exercise),
            _ => None,
        }
    }

    /// What is on the board, unless that is the game itself.
    pub(super) fn shown(&self) -> Option<Game> {
        self.line()
            .map(Line::shown)
            .or_else(|| self.exercise().map(Exercise::shown))
    }

    /// The status line, unless that is the game's own.
    pub(super) fn status(&self) -> Option<String> {
        match self {
            Self::Reviewing(_) => Some("Reviewing".into()),
            Self::Review(_, line) => line
                .as_ref()
                .map(|(_, line)| format!("A line from move {}", line.start() + 1)),
            Self::LoadingPuzzles => Some("Loading".into()),
            _ => self.exercise().map(Exercise::status),
        }
    }

    pub(super) fn job(&self, game: &Game) -> Option<Job> {
        match self {
            Self::Reviewing(_) => Some(Job::Review(game.clone())),
            _ => self.exercise()?.job(),
        }
    }
}
