use std::fmt;

use crate::rules::{IllegalMove, Point, Stone};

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
        let mut quote = String::from('“');
        quote.extend(chars.by_ref().take(LONGEST));
        quote.push_str(chars.next().map_or("”", |_| "…”"));
        Self(quote)
    }
}

impl From<Fault> for ImportError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Fault::TooLarge => f.write_str("The record is larger than 1 MB."),
            Fault::NotText => {
                f.write_str("The file is not UTF-8 text. Save it as position text, SGF or PSQ.")
            }
            Fault::NoMoves => f.write_str("The record holds no moves."),
            Fault::Size { width, height } => write!(
                f,
                "The record is for a {width}x{height} board. Only 15x15 is played here."
            ),
            Fault::UnreadableSize(Quote(size)) => {
                write!(f, "The record's board size, {size}, cannot be read.")
            }
            Fault::SetUpStones => f.write_str(
                "The record has set-up stones. Only games played move by move can be loaded.",
            ),
            Fault::NotAPoint(number, Quote(text)) => {
                write!(f, "Move {number}, {text}, is not a point.")
            }
            Fault::OffBoard(number, Quote(text)) => {
                write!(f, "Move {number}, {text}, is off the 15x15 board.")
            }
            Fault::Illegal(number, point, IllegalMove::Taken(_)) => {
                write!(f, "Move {number}, {point}, is on a point already taken.")
            }
            Fault::Illegal(number, point, IllegalMove::GameOver) if *number > Point::COUNT => {
                write!(f, "Move {number}, {point}, comes after the board is full.")
            }
            Fault::Illegal(number, point, IllegalMove::GameOver) => {
                write!(f, "Move {number}, {point}, comes after five in a row.")
            }
            Fault::OutOfTurn(number, stone) => write!(
                f,
                "Move {number} is {stone}'s, but it is {}'s turn.",
                stone.opponent()
            ),
            Fault::Pass(number) => write!(f, "Move {number} is a pass, which is not played here."),
            Fault::Damaged {
                line,
                at: Quote(text),
            } => write!(f, "The record is damaged on line {line}, at {text}."),
            Fault::CutShort => f.write_str("The record is cut short: a bracket is never closed."),
        }
    }
}

impl std::error::Error for ImportError {}
