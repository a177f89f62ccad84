//! Position text (`h8i9g7`) as people type it, and as PlayOK exports it.

mod colours;
mod size;
pub(super) mod start;
mod tokens;

use std::mem;

use super::{
    ImportError, Record,
    replay::{UNNAMED_RULE, check_size, next_number, play},
    rule_names,
    scan::{names_a_point, skip_blanks, split_while, strip_word},
};
use crate::rules::{Game, Rule};
use colours::Colours;
use tokens::{Token, Tokens};

/// Adds every game of `source`. A result ends one, and so do the next one's tags.
pub(super) fn read(source: &str, record: &mut Record) {
    // A rule alone is an empty board.
    if let Some((rule, rest)) = start::split_rule(skip_blanks(source))
        && Tokens::new(rest).all(|token| matches!(token, Token::LineEnd))
    {
        return record.add_game(Ok(Game::new(rule)), Some(rule));
    }
    let mut draft = Draft::default();
    for token in Tokens::new(source) {
        match token {
            Token::Result => mem::take(&mut draft).finish(record),
            Token::Tag { .. } | Token::Rule(_) | Token::SetUp(_) if draft.has_begun => {
                mem::take(&mut draft).finish(record);
            }
            Token::Comment => record.has_comments = true,
            Token::Prose(_) => record.has_stray_text = true,
            _ => {}
        }
        if draft.fault.is_none() && !record.is_full() {
            draft.fault = draft.take(token, record.has_stray_text).err();
        }
        draft.has_begun |= match token {
            Token::Unknown(word) => names_a_point(word),
            _ => matches!(token, Token::Point(_) | Token::SetUp(_)),
        };
    }
    draft.finish(record);
    if record.count() == 0 && record.has_stray_text {
        record.refuse(ImportError::NotARecord);
    }
}

/// Adds the moves that a link or another format holds. To have none is a fault.
pub(super) fn add_game(moves: &str, record: &mut Record) {
    let count = record.count();
    read(moves, record);
    if record.count() == count {
        record.refuse(ImportError::NoMoves);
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

/// The game being read.
struct Draft<'a> {
    game: Game,
    rule: Option<Rule>,
    fault: Option<ImportError>,
    /// Whether anything like a move has been met.
    has_begun: bool,
    colours: Colours,
    /// Words that follow a move. They may stand for one, unless the next move's number says not.
    interruption: Option<&'a str>,
}

impl Default for Draft<'_> {
    fn default() -> Self {
        Self {
            game: Game::new(UNNAMED_RULE),
            rule: None,
            fault: None,
            has_begun: false,
            colours: Colours::default(),
            interruption: None,
        }
    }
}

impl<'a> Draft<'a> {
    fn take(&mut self, token: Token<'a>, follows_prose: bool) -> Result<(), ImportError> {
        let next = next_number(&self.game);
        // People number either each move or each pair of moves.
        let is_next = |digits: &str| {
            let number = digits.parse();
            number == Ok(next) || number == Ok(next.div_ceil(2))
        };
        match token {
            Token::Point(written) => {
                if let Some(words) = self.interruption {
                    return Err(ImportError::NotAPoint(next, words.into()));
                }
                let row = split_while(written, |c| !c.is_ascii_digit()).1;
                let name = written[..1].to_owned() + row;
                play(&mut self.game, name.parse().ok(), written)?;
            }
            Token::Number(digits) | Token::BareNumber(digits) if is_next(digits) => {
                self.interruption = None;
            }
            Token::BareNumber(word) | Token::Unknown(word) => {
                if next == 1 && (follows_prose || !names_a_point(word)) {
                    return Err(ImportError::NotARecord);
                }
                return Err(ImportError::NotAPoint(next, word.into()));
            }
            Token::Rule(rule) => (self.game, self.rule) = (Game::new(rule), Some(rule)),
            Token::SetUp(text) => self.game = start::set_up(text, self.game.rule())?,
            Token::Colour { stone, has_colon } => self.colours.add(next - 1, stone, has_colon),
            Token::Prose(words) if self.has_begun => {
                self.interruption = self.interruption.or(Some(words))
            }
            Token::Prose(title) => size::in_title(title).map_or(Ok(()), check_size)?,
            Token::Tag { name, value } if strip_word(name, "rule").is_some() => {
                self.rule = rule_names::find(value);
                self.game = Game::new(self.rule.unwrap_or(UNNAMED_RULE));
            }
            Token::Tag { name, value } => size::in_tag(name, value).map_or(Ok(()), check_size)?,
            Token::Number(_) | Token::Result | Token::Comment | Token::LineEnd => {}
        }
        Ok(())
    }

    fn finish(self, record: &mut Record) {
        if !self.has_begun {
            record.has_stray_text |= self.fault.is_some();
            return;
        }
        let checked = match self.fault {
            Some(fault) => Err(fault),
            None => self.colours.check(&self.game),
        };
        record.add_game(checked.map(|()| self.game), self.rule);
    }
}
