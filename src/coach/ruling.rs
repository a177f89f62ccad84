//! What the coach finds of a move in a puzzle, a lesson, a review or Analyse.

use serde::{Deserialize, Serialize};

use super::{Cause, Goal, Win};
use crate::{
    engine::Attack,
    rules::{FoulKind, IllegalMove, Move, Point, Stone},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub side: Stone,
    pub attempt: Move,
    pub reason: Reason,
    /// What there is to see of it on the board.
    pub cause: Option<Cause>,
    /// Whether it is wrong, and neither builds nor blocks anything.
    pub is_idle: bool,
    /// Whether it loses where every move does.
    pub was_lost: bool,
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
    /// It is about as good as the best move.
    AsGood,
    /// It is lost or looks it, as every move does.
    Resists,
    /// It wins by force where less was asked, in so many moves with its own.
    Triumphs(u8),
    /// After the longest defence, the win takes `within` moves more.
    Wins {
        reply: Point,
        attack: Option<Attack>,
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
    /// It gives up this win, which the position had.
    MissesWin(Win),
    /// Another move looks better. `line` is what the search expects to follow.
    LooksWorse {
        line: Vec<Point>,
        looks_lost: bool,
    },
    /// These three mean that the solver's budget ran out.
    LooksWon,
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
    /// The moves that show it, if any do, and whether they follow the attempt or take its place.
    pub fn line(&self) -> Option<(&[Point], bool)> {
        match &self.reason {
            Reason::Loses(Win { line, .. }) | Reason::LooksWorse { line, .. } => {
                Some((&line[..], true))
            }
            Reason::MissesWin(win) => Some((&win.line[..], false)),
            _ => None,
        }
        .filter(|(line, _)| !line.is_empty())
    }

    pub fn verdict(&self) -> Verdict {
        let wrong = |refutation| Verdict::Wrong { refutation };
        match self.reason {
            Reason::Five
            | Reason::ForbiddenBlock { .. }
            | Reason::Holds
            | Reason::AsGood
            | Reason::Resists
            | Reason::Triumphs(_) => Verdict::Solved,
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
            Reason::Illegal(_) | Reason::Foul(_) | Reason::Draws | Reason::MissesWin(_) => {
                wrong(Vec::new())
            }
            Reason::Loses(ref win) => wrong(win.line.clone()),
            Reason::Escapes { reply } => wrong(vec![reply]),
            Reason::LooksWorse { ref line, .. } => wrong(line.clone()),
            Reason::LooksWon | Reason::WinUnproven | Reason::HoldUnproven => Verdict::NotProven,
        }
    }
}
