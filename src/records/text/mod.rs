//! Position text (`h8i9g7`) as people type it, and as PlayOK exports it.

mod chess;
mod colours;
mod draft;
mod size;
pub(super) mod start;
mod tokens;

use std::mem;

use super::{
    GameInfo, ImportError, Record,
    scan::{names_a_point, skip_blanks},
};
use draft::Draft;
use tokens::{Token, Tokens};

pub(super) fn read(source: &str, record: &mut Record) {
    read_games(source, GameInfo::default(), record);
}

/// Adds the moves that a link or another format holds. To have none is a fault.
pub(super) fn add_game(moves: &str, info: GameInfo, record: &mut Record) {
    let count = record.count();
    read_games(moves, info, record);
    if record.count() == count {
        record.refuse(ImportError::NoMoves);
    }
}

/// `info` is of the first. A result ends a game, and so do the next one's tags.
fn read_games(source: &str, info: GameInfo, record: &mut Record) {
    // A rule or a size alone is an empty board.
    let (start, rest) = start::split(skip_blanks(source));
    let is_an_empty_board =
        !start.is_empty() && Tokens::new(rest).all(|token| matches!(token, Token::LineEnd));
    let mut draft = Draft::new(info);
    for token in Tokens::new(source) {
        if draft.ends_before(token) {
            mem::take(&mut draft).finish(record);
        }
        match token {
            Token::Score(score) => {
                draft.info.result = score.or(draft.info.result);
                mem::take(&mut draft).finish(record);
            }
            Token::Result(stated) => {
                draft.info.result = Some(stated);
                if draft.has_begun {
                    mem::take(&mut draft).finish(record);
                }
            }
            Token::Verdict(..) | Token::Resignation(_) => record.has_stray_text |= !draft.has_begun,
            Token::Comment => record.has_comments = true,
            Token::Prose(_) => record.has_stray_text = true,
            _ => {}
        }
        if draft.fault.is_none() && !record.is_full() {
            draft.fault = draft.take(token, record).err();
        }
        draft.has_begun |= match token {
            Token::Unknown(word) => names_a_point(word),
            _ => matches!(token, Token::Point(_) | Token::Pass | Token::SetUp(_)),
        };
    }
    draft.has_begun |= is_an_empty_board;
    draft.finish(record);
    if record.count() == 0 && record.has_stray_text {
        record.refuse(ImportError::NotARecord);
    }
}

pub(super) fn opens_with_tag(source: &str) -> bool {
    matches!(
        Tokens::new(skip_blanks(source)).next(),
        Some(Token::Tag { .. })
    )
}

pub(super) fn is_only_moves(text: &str) -> bool {
    let mut ends_in_number = false;
    for token in Tokens::new(text) {
        ends_in_number = match token {
            Token::Unknown(_) | Token::Prose(_) | Token::Comment => return false,
            // One digit may be the rest of a row.
            Token::BareNumber(digits) => digits.len() > 1,
            _ => false,
        };
    }
    !ends_in_number
}
