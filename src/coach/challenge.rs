//! A position with something to find in it: a puzzle, or a turning point tried again.

use serde::{Deserialize, Serialize};

use super::words::{by, moves};
use crate::{
    engine::Attack,
    rules::{Game, Point},
};

/// A move holds if the opponent then has no win by fours and threes within this many moves.
pub(crate) const HOLD_DEPTH: u8 = 6;

/// What the side to move must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// `within` counts the winner's moves, the five included.
    Win { attack: Attack, within: u8 },
    /// `refuted` is a move already proven to lose and then its refutation, or empty.
    Hold { refuted: Vec<Point> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub position: Game,
    pub goal: Goal,
    /// The goal as a sentence.
    pub task: String,
    /// Both sides' moves up to the five, or one move that holds. Empty if none is known.
    pub solution: Vec<Point>,
}

impl Challenge {
    pub(crate) fn win(position: Game, attack: Attack, solution: Vec<Point>) -> Self {
        let within = attacker_moves(&solution);
        let (side, by, count) = (position.turn(), by(attack), moves(within));
        Self {
            task: format!("{side} to play and win {by} in {count}."),
            goal: Goal::Win { attack, within },
            position,
            solution,
        }
    }

    pub(crate) fn hold(position: Game, refuted: Vec<Point>, solution: Vec<Point>) -> Self {
        let side = position.turn();
        let enemy = side.opponent();
        let doubt = if solution.is_empty() {
            " There may be none."
        } else {
            ""
        };
        Self {
            task: format!("{side} to play. Find a move that leaves {enemy} no forced win.{doubt}"),
            goal: Goal::Hold { refuted },
            position,
            solution,
        }
    }
}

/// The winner's moves in a line that ends with its five, whichever side starts the line.
pub(crate) fn attacker_moves(line: &[Point]) -> u8 {
    line.len().div_ceil(2) as u8
}
