//! What the analysis board says of a position.

use serde::{Deserialize, Serialize};

use super::Standing;
use crate::rules::{Point, Stone};

/// The best moves of the side to move, as far as a search has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opinion {
    /// From the best: three, unless fewer are worth a look.
    pub candidates: Vec<Candidate>,
    /// In plies.
    pub depth: u8,
    pub thinking: Thinking,
    /// How many milliseconds have gone into the position, at this visit and earlier ones.
    pub time: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub point: Point,
    /// The moves that are expected to follow. A proof's go up to the end of the game.
    pub rest: Vec<Point>,
    pub prospect: Prospect,
}

/// How the side to move fares after a move. The counts are of the winner's moves, and are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    WinsIn(u8),
    /// The expected score in percent, from 1 to 99.
    Chance(u8),
    LosesIn(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thinking {
    Deepening,
    /// The time is up, and more would take it deeper.
    Paused,
    /// More time would change nothing.
    Settled,
}

impl Candidate {
    pub fn line(&self) -> Vec<Point> {
        [&[self.point], &self.rest[..]].concat()
    }
}

impl Prospect {
    /// If it is the best that `side` has. A loss shows nothing, as unlisted moves may hold.
    pub fn standing(self, side: Stone) -> Option<Standing> {
        match self {
            Self::WinsIn(_) => Some(Standing::new(side, 100, true)),
            Self::Chance(percent) => Some(Standing::new(side, percent, false)),
            Self::LosesIn(_) => None,
        }
    }
}

impl Opinion {
    /// How many moves it has at most: as a rule, and on request.
    pub const FEW: usize = 3;
    pub const MANY: usize = 10;
}
