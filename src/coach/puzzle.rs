//! The puzzle file. Reading it searches nothing: a test proves what it claims.

use serde::{Deserialize, Serialize};

use super::{Challenge, Goal, Topic};
use crate::{
    engine::{Attack, Strength},
    rules::Rule,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Made from the stones alone. Stored progress relies on it never changing.
    pub id: u32,
    pub challenge: Challenge,
    /// The lowest step that solves it.
    pub difficulty: Strength,
    /// The lesson that it practises. `None` until it has been rated.
    pub topic: Option<Topic>,
}

/// Ordered roughly from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Grade {
    Five,
    WinInTwo,
    WinInThree,
    Fours,
    Threes,
    Defence,
    LongFours,
    LongThrees,
    Quiet,
}

impl Grade {
    pub const ALL: [Self; 9] = [
        Self::Five,
        Self::WinInTwo,
        Self::WinInThree,
        Self::Fours,
        Self::Threes,
        Self::Defence,
        Self::LongFours,
        Self::LongThrees,
        Self::Quiet,
    ];

    pub(crate) const fn of(goal: &Goal) -> Self {
        let &Goal::Win { attack, within } = goal else {
            return Self::Defence;
        };
        match (attack, within) {
            (None, _) => Self::Quiet,
            (_, ..=1) => Self::Five,
            (_, 2) => Self::WinInTwo,
            (_, 3) => Self::WinInThree,
            (Some(Attack::Fours), ..=6) => Self::Fours,
            (Some(Attack::Fours), _) => Self::LongFours,
            (_, ..=5) => Self::Threes,
            _ => Self::LongThrees,
        }
    }
}

/// The first line of a puzzle file that is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleError {
    pub line: usize,
}

/// Reads a [challenge](Challenge::read) from each line, skipping blank ones and `#` comments.
/// A line may go on with a step's number and a lesson's name.
pub fn parse_puzzles(text: &str) -> Result<Vec<Puzzle>, PuzzleError> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, text)| !text.is_empty() && !text.starts_with('#'))
        .map(|(line, text)| parse_line(text).ok_or(PuzzleError { line }))
        .collect()
}

fn parse_line(line: &str) -> Option<Puzzle> {
    let rated = || {
        let (rest, topic) = line.rsplit_once(' ')?;
        let (puzzle, step) = rest.rsplit_once(' ')?;
        Some(Puzzle {
            topic: Some(Topic::named(topic)?),
            difficulty: Strength::from_number(step.parse().ok()?)?,
            ..Puzzle::unrated(Challenge::read(puzzle)?)
        })
    };
    rated().or_else(|| Challenge::read(line).map(Puzzle::unrated))
}

impl Puzzle {
    pub(crate) fn unrated(challenge: Challenge) -> Self {
        Self {
            id: challenge.position.board().fingerprint(),
            challenge,
            difficulty: Strength::default(),
            topic: None,
        }
    }

    /// Other rules', and those that take one obvious move, are only for whoever asks.
    pub fn is_for_everyone(&self) -> bool {
        self.challenge.position.rule() == Rule::Freestyle
            && !matches!(self.topic, Some(Topic::Five | Topic::BlockFour))
    }

    pub const fn grade(&self) -> Grade {
        Grade::of(&self.challenge.goal)
    }
}

/// The choice for a day counted from any fixed date, or `None` if there are none.
pub fn of_the_day<T>(choices: &[T], day: u32) -> Option<&T> {
    // A prime stride changes the kind from day to day, and reaches every puzzle unless it divides their number.
    const PRIME: usize = 101;
    let count = choices.len();
    let stride = if count.is_multiple_of(PRIME) {
        1
    } else {
        PRIME
    };
    choices.get((day as usize).checked_rem(count)? * stride % count)
}

#[cfg(test)]
mod tests {
    use super::of_the_day;

    #[test]
    fn every_choice_has_its_day_however_many_there_are() {
        for count in 1..=400 {
            let choices: Vec<u32> = (0..count).collect();
            let days = choices.iter().flat_map(|&day| of_the_day(&choices, day));
            let mut chosen: Vec<u32> = days.copied().collect();
            chosen.sort_unstable();
            assert_eq!(chosen, choices);
        }
    }
}
