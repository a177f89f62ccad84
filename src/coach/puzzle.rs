//! The puzzle file. Reading it searches nothing: a test proves what it claims.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Challenge, Goal, Topic};
use crate::{
    engine::{Attack, Strength},
    records::notation::read_game,
    rules::{Game, Point},
    text::t,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Made from the stones alone. Stored progress relies on it never changing.
    pub id: u32,
    pub grade: Grade,
    pub challenge: Challenge,
}

/// A puzzle with what was measured of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedPuzzle {
    pub puzzle: Puzzle,
    /// The lowest step that solves it.
    pub difficulty: Strength,
    pub topic: Option<Topic>,
}

/// One that has not been measured.
impl From<Puzzle> for RatedPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            difficulty: Strength::default(),
            topic: None,
        }
    }
}

/// Ordered roughly from the easiest. `Display` gives the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    WinInTwo,
    WinInThree,
    Fours,
    Threes,
    Defence,
    LongFours,
    LongThrees,
}

impl Grade {
    pub const ALL: [Self; 7] = [
        Self::WinInTwo,
        Self::WinInThree,
        Self::Fours,
        Self::Threes,
        Self::Defence,
        Self::LongFours,
        Self::LongThrees,
    ];

    pub(crate) const fn of(goal: &Goal) -> Self {
        let &Goal::Win { attack, within } = goal else {
            return Self::Defence;
        };
        match (attack, within) {
            (_, ..=2) => Self::WinInTwo,
            (_, 3) => Self::WinInThree,
            (Attack::Fours, ..=6) => Self::Fours,
            (Attack::Fours, _) => Self::LongFours,
            (Attack::Threats, ..=5) => Self::Threes,
            (Attack::Threats, _) => Self::LongThrees,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::WinInTwo => t!(grade_win_in_two),
            Self::WinInThree => t!(grade_win_in_three),
            Self::Fours => t!(grade_fours),
            Self::Threes => t!(grade_threes),
            Self::Defence => t!(grade_defence),
            Self::LongFours => t!(grade_long_fours),
            Self::LongThrees => t!(grade_long_threes),
        })
    }
}

/// The first line of a puzzle file that is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleError {
    line: usize,
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(puzzles_damaged, number = self.line))
    }
}

impl std::error::Error for PuzzleError {}

/// Reads lines of `fours|threes|hold POSITION SOLUTION`, skipping blank ones and `#` comments.
/// A line may go on with a step's number and a lesson's name.
pub fn parse_puzzles(text: &str) -> Result<Vec<Puzzle>, PuzzleError> {
    let rated = parse_rated_puzzles(text)?;
    Ok(rated.into_iter().map(|rated| rated.puzzle).collect())
}

pub(crate) fn parse_rated_puzzles(text: &str) -> Result<Vec<RatedPuzzle>, PuzzleError> {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, text)| !text.is_empty() && !text.starts_with('#'))
        .map(|(line, text)| parse_line(text).ok_or(PuzzleError { line }))
        .collect()
}

fn parse_line(line: &str) -> Option<RatedPuzzle> {
    let rated = || {
        let (rest, topic) = line.rsplit_once(' ')?;
        let (puzzle, step) = rest.rsplit_once(' ')?;
        Some(RatedPuzzle {
            topic: Some(Topic::named(topic)?),
            difficulty: Strength::from_number(step.parse().ok()?)?,
            puzzle: parse_puzzle(puzzle)?,
        })
    };
    rated().or_else(|| parse_puzzle(line).map(RatedPuzzle::from))
}

fn parse_puzzle(line: &str) -> Option<Puzzle> {
    let (kind, moves) = line.split_once(' ')?;
    let (position, _) = moves.split_once(' ')?;
    let read = |text: &str| read_game(&text.replace(' ', ""));
    let (position, solved) = (read(position)?, read(moves)?);
    let solution = solved.moves().get(position.moves().len()..)?.to_vec();
    let is_won = solved.winner() == Some(position.turn());
    let challenge = match kind {
        "fours" if is_won => Challenge::win(position, Attack::Fours, solution),
        "threes" if is_won => Challenge::win(position, Attack::Threats, solution),
        "hold" if solution.len() == 1 => Challenge::hold(position, Vec::new(), solution),
        _ => return None,
    };
    Some(Puzzle::of(challenge))
}

impl Puzzle {
    pub(crate) fn of(challenge: Challenge) -> Self {
        Self {
            id: fingerprint(&challenge.position),
            grade: Grade::of(&challenge.goal),
            challenge,
        }
    }
}

/// 32-bit FNV-1a over the points in reading order: 0 for empty, 1 for black, 2 for white.
fn fingerprint(position: &Game) -> u32 {
    Point::all().fold(0x811c_9dc5, |hash, point| {
        let byte = position.board()[point].map_or(0, |stone| stone as u32 + 1);
        (hash ^ byte).wrapping_mul(0x0100_0193)
    })
}

/// The puzzle for a day counted from any fixed date, or `None` if there are none.
pub fn puzzle_of_the_day(puzzles: &[Puzzle], day: u32) -> Option<&Puzzle> {
    of_the_day(puzzles, day)
}

pub(crate) fn of_the_day<T>(choices: &[T], day: u32) -> Option<&T> {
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
