use serde::{Deserialize, Serialize};

use super::scan::UNDECODABLE;
use crate::rules::{Point, SetUpError, Stone};

/// Why a record was refused. A number that comes first is that of the move, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    TooLarge,
    NotText,
    Encoding,
    NotARecord,
    NoMoves,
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
    AfterFive(usize, Point),
    AfterFoul(usize, Point),
    AfterDraw(usize, Point),
    OutOfTurn(usize, Stone),
    Pass(usize),
    Damaged {
        line: usize,
        at: Quote,
    },
    CutShort,
    LastMoveCutShort,
    TooManyMoves,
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
