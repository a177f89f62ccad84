//! What the analysis board says of a position.

use serde::{Deserialize, Serialize};

use crate::rules::Point;

/// The best moves of the side to move, as far as a search has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opinion {
    /// From the best: three, unless fewer are worth a look.
    pub(crate) candidates: Vec<Candidate>,
    /// In plies.
    pub(crate) depth: u8,
    pub(crate) progress: Progress,
    /// How many milliseconds have gone into the position, at this visit and earlier ones.
    pub(crate) time: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Candidate {
    pub point: Point,
    /// The moves that are expected to follow. A proof's go up to the end of the game.
    pub rest: Vec<Point>,
    pub prospect: Prospect,
}

/// How the side to move fares after a move. The counts are of the winner's moves, and are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Prospect {
    WinsIn(u8),
    /// The expected score in percent, from 1 to 99.
    Chance(u8),
    LosesIn(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Progress {
    Deepening,
    /// The time is up, and more would take it deeper.
    Paused,
    /// More time would change nothing.
    Settled,
}
