//! What the coach finds of a move in a puzzle, a lesson or Try again.

use serde::{Deserialize, Serialize};

use super::{Goal, Win};
use crate::{
    engine::Attack,
    rules::{FoulKind, IllegalMove, Point, Stone},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub side: Stone,
    pub attempt: Point,
    pub reason: Reason,
}

/// A `reply` is the opponent's answer to the attempt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Five,
    ForbiddenBlock {
        block: Point,
        foul: FoulKind,
    },
    Holds,
    /// It holds, and looks lost, as every move does.
    Resists,
    /// After the longest defence, the win takes `within` moves more.
    Wins {
        reply: Point,
        attack: Attack,
        within: u8,
        is_slower: bool,
    },
    /// It makes a four, and once that is blocked the threat is still there.
    GainsTime {
        reply: Point,
    },
    Illegal(IllegalMove),
    Foul(FoulKind),
    Draws,
    Loses(Win),
    /// It lets the win go.
    Escapes {
        reply: Point,
    },
    /// It holds, but looks lost where another move does not.
    LooksLost {
        reply: Point,
    },
    /// These two mean that the solver's budget ran out.
    WinUnproven,
    HoldUnproven,
}

/// How the exercise goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    /// The computer answers the attempt with `reply`, and the player goes on towards `goal`.
    Continue {
        reply: Point,
        goal: Goal,
    },
    /// `refutation` follows the attempt, and starts with the opponent's move.
    Wrong {
        refutation: Vec<Point>,
    },
    NotProven,
}

impl Ruling {
    pub fn verdict(&self) -> Verdict {
        let wrong = |refutation| Verdict::Wrong { refutation };
        match self.reason {
            Reason::Five | Reason::ForbiddenBlock { .. } | Reason::Holds | Reason::Resists => {
                Verdict::Solved
            }
            Reason::Wins {
                reply,
                attack,
                within,
                ..
            } => {
                let goal = Goal::Win { attack, within };
                Verdict::Continue { reply, goal }
            }
            Reason::GainsTime { reply } => {
                let goal = Goal::Hold { refuted: vec![] };
                Verdict::Continue { reply, goal }
            }
            Reason::Illegal(_) | Reason::Foul(_) | Reason::Draws => wrong(Vec::new()),
            Reason::Loses(ref win) => wrong(win.line.clone()),
            Reason::Escapes { reply } | Reason::LooksLost { reply } => wrong(vec![reply]),
            Reason::WinUnproven | Reason::HoldUnproven => Verdict::NotProven,
        }
    }
}
