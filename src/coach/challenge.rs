//! A position with something to find in it: a puzzle, or a finding tried again.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Attack,
    rules::{Game, Point},
};

/// A move holds if the opponent then has no win by fours and threes within this many moves.
pub(crate) const HOLD_DEPTH: u8 = 6;

/// What the side to move must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// `within` counts the winner's moves, the five included. With no `attack`, any move will do.
    Win { attack: Option<Attack>, within: u8 },
    /// `refuted` is a move already proven to lose and then its refutation, or empty.
    Hold { refuted: Vec<Point> },
    /// Play a move about as good as this one.
    Match(Point),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub position: Game,
    pub goal: Goal,
    /// Both sides' moves to the end of the game, or else the one move that is asked for.
    pub solution: Vec<Point>,
}

impl Challenge {
    pub(crate) fn win(
        position: Game,
        attack: impl Into<Option<Attack>>,
        solution: Vec<Point>,
    ) -> Self {
        let (attack, within) = (attack.into(), attacker_moves(&solution));
        Self {
            goal: Goal::Win { attack, within },
            position,
            solution,
        }
    }

    pub(crate) fn hold(position: Game, refuted: Vec<Point>, solution: Vec<Point>) -> Self {
        Self {
            goal: Goal::Hold { refuted },
            position,
            solution,
        }
    }
}

/// The winner's moves in a line that it starts. One that ends in a forbidden block counts the five
/// that would follow any other move.
pub(crate) fn attacker_moves(line: &[Point]) -> u8 {
    (line.len() / 2 + 1) as u8
}

/// The same in a line that the loser starts.
pub(crate) fn moves_after_defence(line: &[Point]) -> u8 {
    line.len().div_ceil(2) as u8
}
