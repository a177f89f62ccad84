//! The ladder's steps, the lessons and the puzzle file.

use std::{error::Error, fmt};

use crate::{
    coach::{PuzzleError, Topic},
    engine::Strength,
    text::t,
};

/// "Casual", then "Casual 2".
impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.level() {
            1 => t!(level_beginner),
            2 => t!(level_casual),
            3 => t!(level_club),
            4 => t!(level_expert),
            _ => t!(level_master),
        };
        f.write_str(&match self.step_in_level() {
            1 => name,
            number => t!(step_name, name, number),
        })
    }
}

/// The lesson's title.
impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(lesson_title, topic = *self))
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(puzzles_damaged, number = self.line))
    }
}

impl Error for PuzzleError {}
