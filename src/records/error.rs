use std::fmt;

use crate::{
    rules::{IllegalMove, Point, Stone},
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
    NoMoves,
    Size { width: usize, height: usize },
    UnreadableSize(Quote),
    SetUpStones,
    NotAPoint(usize, Quote),
    OffBoard(usize, Quote),
    Illegal(usize, Point, IllegalMove),
    OutOfTurn(usize, Stone),
    Pass(usize),
    Damaged { line: usize, at: Quote },
    CutShort,
}

/// A piece of the input, short enough to be read aloud.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quote(String);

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

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.0.clone() {
            Fault::TooLarge => t!(record_too_large),
            Fault::NotText => t!(record_not_text),
            Fault::NoMoves => t!(record_no_moves),
            Fault::Size { width, height } => t!(record_size, width, height),
            Fault::UnreadableSize(Quote(quote)) => t!(record_size_unreadable, quote),
            Fault::SetUpStones => t!(record_set_up),
            Fault::NotAPoint(number, Quote(quote)) => t!(record_not_a_point, number, quote),
            Fault::OffBoard(number, Quote(quote)) => t!(record_off_board, number, quote),
            Fault::Illegal(number, point, IllegalMove::Taken(_)) => t!(record_taken, number, point),
            Fault::Illegal(number, point, IllegalMove::GameOver) if number > Point::COUNT => {
                t!(record_after_full, number, point)
            }
            Fault::Illegal(number, point, IllegalMove::GameOver) => {
                t!(record_after_five, number, point)
            }
            Fault::OutOfTurn(number, side) => t!(record_out_of_turn, number, side),
            Fault::Pass(number) => t!(record_pass, number),
            Fault::Damaged {
                line,
                at: Quote(quote),
            } => t!(record_damaged, number = line, quote),
            Fault::CutShort => t!(record_cut_short),
        })
    }
}

impl std::error::Error for ImportError {}
