//! Why a move is good or bad, as a claim that can be checked on the board.

use serde::{Deserialize, Serialize};

use super::{Band, Candidate, Figure};
use crate::rules::{FoulKind, Point, ThreatKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    pub fact: Fact,
    /// The lines that it speaks of. Those of a forced line's end hold stones that it has yet to play.
    pub bands: Vec<Band>,
}

/// "It" is the move that is judged, and "the reply" begins the opponent's best line after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    /// It makes this.
    Makes(Figure),
    /// The opponent could have made this on its point.
    Takes(Figure),
    /// It is a foul, by the bands' shapes.
    Foul,
    /// In Caro: it makes the five of the band, which is closed at both ends.
    ClosedFive,
    /// The opponent had this before it, and still has.
    Unblocked(ThreatKind),
    /// It blocks an open three, as the better move does, but only it lets the reply make this.
    WrongBlock(Figure),
    /// The opponent can make this after it, and has no time or room to after the better move.
    Leaves(Figure),
    /// It forces nothing where the better move does, and the reply forces with this.
    Initiative(Figure),
    /// The opponent's forced win begins at `first`, and is decided by `last`.
    Chain { first: Point, last: Figure },
    /// White's forced win ends with a four at `four`, whose `block` is a foul.
    Trap {
        four: Point,
        block: Point,
        foul: FoulKind,
    },
    /// It makes a three or a four, and the reply blocks that and leaves it no threat.
    Spent { is_a_four: bool, block: Figure },
    /// The better move would have made this.
    Missed(Figure),
    /// The better move, `first`, would have begun a forced win that `last` decides.
    MissedChain { first: Point, last: Figure },
    /// No stone is next to it, and this one of the opponent's is next to the better move.
    Apart { better: Point, stone: Point },
    /// None of the above is true, so here are its line and the better move's.
    Lines([Candidate; 2]),
}

impl Fact {
    /// Whether there is something in it to see on the board.
    pub const fn is_concrete(&self) -> bool {
        !matches!(self, Self::Lines(_))
    }
}
