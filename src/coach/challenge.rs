//! A position with something to find in it: a puzzle, or a turning point tried again.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Attack,
    rules::{Game, Point},
    text::{Keyword, sentences, t},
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
        Self {
            task: t!(task_win, side = position.turn(), attack, count = within),
            goal: Goal::Win { attack, within },
            position,
            solution,
        }
    }

    pub(crate) fn hold(position: Game, refuted: Vec<Point>, solution: Vec<Point>) -> Self {
        let doubt = solution.is_empty().then(|| t!(task_doubt));
        Self {
            task: sentences(
                [t!(task_hold, side = position.turn())]
                    .into_iter()
                    .chain(doubt),
            ),
            goal: Goal::Hold { refuted },
            position,
            solution,
        }
    }
}

impl Keyword for Attack {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Fours => "fours",
            Self::Threats => "threats",
        }
    }
}

/// The winner's moves in a line that ends with its five, whichever side starts the line.
pub(crate) fn attacker_moves(line: &[Point]) -> u8 {
    line.len().div_ceil(2) as u8
}
