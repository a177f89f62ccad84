use serde::{Deserialize, Serialize};

use super::scan::UNDECODABLE;
use crate::rules::{Move, Point, SetUpError, Stone};

/// Why a record was refused. A number that comes first is that of the move, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    /// Than so many bytes.
    TooLarge(usize),
    NotText,
    Encoding,
    NotARecord,
    NoMoves,
    /// With what shows it.
    OtherGame(Quote),
    Size {
        width: usize,
        height: usize,
    },
    UnreadableSize(Quote),
    SetUp(SetUpError),
    UnreadableSetUp(Quote),
    SetUpTwice(Point),
    /// After so many moves.
    LateSetUp(usize),
    OtherStart,
    NotAPoint(usize, Quote),
    OffBoard(usize, Quote),
    Taken(usize, Point),
    AfterFive(usize, Move),
    AfterFoul(usize, Move),
    AfterDraw(usize, Move),
    OutOfTurn(usize, Stone),
    Pass(usize),
    Damaged {
        line: usize,
        at: Quote,
    },
    CutShort,
    LastMoveCutShort,
    LibraryCutShort,
    StudyDamaged,
    MovesMissing {
        stated: usize,
        found: usize,
    },
    TooManyMoves,
}

impl ImportError {
    /// Whether it was found in something that read as a game, and so is no mere sign of noise.
    pub(super) const fn is_in_a_game(&self) -> bool {
        matches!(
            self,
            Self::OtherGame(_)
                | Self::Size { .. }
                | Self::SetUp(_)
                | Self::OffBoard(2.., _)
                | Self::Taken(..)
                | Self::AfterFive(..)
                | Self::AfterFoul(..)
                | Self::AfterDraw(..)
                | Self::OutOfTurn(..)
                | Self::Pass(_)
        )
    }
}

/// A piece of the input, short enough to be read aloud.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quote {
    pub text: String,
    pub is_cut: bool,
}

impl Quote {
    pub fn is_garbled(&self) -> bool {
        self.text.contains(UNDECODABLE)
    }
}

impl From<&str> for Quote {
    fn from(text: &str) -> Self {
        const LONGEST: usize = 20;
        let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        Self {
            text: chars.by_ref().take(LONGEST).collect(),
            is_cut: chars.next().is_some(),
        }
    }
}
