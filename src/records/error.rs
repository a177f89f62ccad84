use std::fmt;

use super::scan::UNDECODABLE;
use crate::{
    rules::{Point, SetUpError, Stone, Tree},
    text::t,
};

/// Why a record was refused. `Display` gives the sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportError(Fault);

/// A number that comes first is that of the move, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quote(pub String);

impl From<&str> for Quote {
    fn from(text: &str) -> Self {
        const LONGEST: usize = 20;
        let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        let text: String = chars.by_ref().take(LONGEST).collect();
        Self(
            chars
                .next()
                .map_or_else(|| t!(quotation, text), |_| t!(quotation_cut, text)),
        )
    }
}

impl From<Fault> for ImportError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl Fault {
    pub fn sentence(&self) -> String {
        let sentence = match self.clone() {
            Self::TooLarge => t!(record_too_large),
            Self::NotText => t!(record_not_text),
            Self::Encoding => t!(record_encoding),
            Self::NotARecord => t!(record_unknown),
            Self::OtherGame(Quote(quote)) => t!(record_other_game, quote),
            Self::NoMoves => t!(record_no_moves),
            Self::Size { width, height } => t!(record_size, width, height),
            Self::UnreadableSize(Quote(quote)) => t!(record_size_unreadable, quote),
            Self::SetUp(SetUpError::Won(side, five)) => {
                t!(record_set_up_won, side, point = five[0])
            }
            Self::SetUp(other) => other.to_string(),
            Self::UnreadableSetUp(Quote(quote)) => t!(record_set_up_unreadable, quote),
            Self::SetUpTwice(point) => t!(record_set_up_twice, point),
            Self::LateSetUp(number) => t!(record_set_up_late, number),
            Self::OtherStart => t!(record_other_start),
            Self::NotAPoint(number, Quote(quote)) => t!(record_not_a_point, number, quote),
            Self::OffBoard(number, Quote(quote)) => t!(record_off_board, number, quote),
            Self::Taken(number, point) => t!(record_taken, number, point),
            Self::AfterFive(number, point) => t!(record_after_five, number, point),
            Self::AfterFoul(number, point) => t!(record_after_foul, number, point),
            Self::AfterDraw(number, point) => t!(record_after_full, number, point),
            Self::OutOfTurn(number, side) => t!(record_out_of_turn, number, side),
            Self::Pass(number) => t!(record_pass, number),
            Self::Damaged {
                line,
                at: Quote(quote),
            } => t!(record_damaged, number = line, quote),
            Self::CutShort => t!(record_cut_short),
            Self::LastMoveCutShort => t!(record_last_move_cut_short),
            Self::TooManyMoves => t!(record_too_many_moves, number = Tree::MOST_MOVES),
        };
        // A garbled quotation would hide the real cause.
        if sentence.contains(UNDECODABLE) {
            return t!(record_not_text);
        }
        sentence
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.sentence())
    }
}

impl std::error::Error for ImportError {}
