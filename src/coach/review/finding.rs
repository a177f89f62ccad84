use std::slice;

use serde::{Deserialize, Serialize};

use crate::{
    coach::{Challenge, Topic, Win},
    rules::{FoulKind, Move, Point, Stone},
};

/// A move at which the game turned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// Counted from 1.
    pub number: usize,
    pub side: Stone,
    pub played: Move,
    pub mistake: Mistake,
    /// What Try again asks, at an earlier move if no defence was found at this one. An opinion has
    /// none, since no answer could be proven better, and nor has a game that was never to be saved.
    pub challenge: Option<Challenge>,
    /// Whether the challenge's own solution holds, and yet looks lost.
    pub looks_lost: bool,
    /// The lesson that would have spared the move.
    pub topic: Option<Topic>,
}

/// All but the last are proven.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    MissedWin {
        win: Win,
        /// Neither a win nor a defence could be proven after the move.
        is_in_doubt: bool,
        /// The moves in which the opponent then wins.
        reversal: Option<u8>,
    },
    AllowedWin {
        win: Win,
        /// The opponent kept a forced win from here to the end.
        is_decisive: bool,
    },
    Foul(FoulKind),
    LooksWeak {
        better: Point,
    },
}

/// How much a finding's move cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Only in the coach's opinion.
    Slip,
    Mistake,
    Losing,
}

impl Finding {
    pub const fn severity(&self) -> Severity {
        match self.mistake {
            Mistake::LooksWeak { .. } => Severity::Slip,
            Mistake::AllowedWin {
                is_decisive: true, ..
            }
            | Mistake::Foul(_) => Severity::Losing,
            Mistake::AllowedWin { .. } | Mistake::MissedWin { .. } => Severity::Mistake,
        }
    }

    /// What shows the mistake, and how many of the game's moves come before it.
    pub fn line(&self) -> (usize, &[Point]) {
        let before = self.number.saturating_sub(1);
        match &self.mistake {
            Mistake::MissedWin { win, .. } => (before, &win.line),
            Mistake::AllowedWin { win, .. } => (self.number, &win.line),
            Mistake::Foul(_) => match &self.played {
                Move::Point(point) => (before, slice::from_ref(point)),
                Move::Pass => (before, &[]),
            },
            Mistake::LooksWeak { better } => (before, slice::from_ref(better)),
        }
    }

    /// The number of the move that Try again asks for, if that is an earlier one.
    pub fn goes_back_to(&self) -> Option<usize> {
        let number = self.challenge.as_ref()?.position.moves().len() + 1;
        (number < self.number).then_some(number)
    }
}
