//! What may come before the moves of position text: `renju:`, `19:` and `setup:g7g8-a1-w:`.

use crate::{
    records::{
        ImportError,
        notation::{self, SET_UP, read_set_up},
        scan::{before, split_while, strip_word},
    },
    rules::{Game, Rule, Size},
};

/// A leading rule, and what follows its colon.
pub(super) fn split_rule(text: &str) -> Option<(Rule, &str)> {
    let mut rules = Rule::ALL.into_iter();
    rules.find_map(|rule| Some((rule, strip_word(text, rule.name())?.strip_prefix(':')?)))
}

/// A leading size. With a space or a digit after its colon, it would be a move's number or a time.
pub(super) fn split_size(text: &str) -> Option<(Size, &str)> {
    notation::split_size(text)
        .filter(|(_, rest)| !rest.starts_with(|c: char| c.is_whitespace() || c.is_ascii_digit()))
}

/// A leading set-up's stones and turn, however damaged, and what follows them.
pub(super) fn split_set_up(text: &str) -> Option<(&str, &str)> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let (set_up, rest) = split_while(strip_word(text, SET_UP)?, is_part);
    (!set_up.is_empty()).then(|| (set_up, rest.strip_prefix(':').unwrap_or(rest)))
}

/// The size that leads the text, after any rule.
pub(in crate::records) fn size(text: &str) -> Option<Size> {
    let rest = split_rule(text).map_or(text, |(_, rest)| rest);
    split_size(rest).map(|(size, _)| size)
}

/// Any leading rule, size and set-up, and the rest.
pub(in crate::records) fn split(text: &str) -> (&str, &str) {
    let rest = split_rule(text).map_or(text, |(_, rest)| rest);
    let rest = split_size(rest).map_or(rest, |(_, rest)| rest);
    let rest = split_set_up(rest).map_or(rest, |(_, rest)| rest);
    (before(text, rest), rest)
}

pub(super) fn set_up(text: &str, game: &Game) -> Result<Game, ImportError> {
    let position = read_set_up(&text.to_ascii_lowercase(), game);
    let (board, turn) = position.ok_or_else(|| ImportError::UnreadableSetUp(text.into()))?;
    Game::set_up(board, turn).map_err(ImportError::SetUp)
}
