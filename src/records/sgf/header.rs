//! What a game says of itself, which is needed before its moves and may come after them.

use super::{
    own::{RULE, TAG, is_our_application},
    tokens::{Token, Tokens, identifier},
};
use crate::{
    records::{ImportError, Record, RuleClaim, replay::check_size, rule_names, scan::trim},
    rules::Rule,
};

#[derive(Clone, Copy, Default)]
pub(super) struct Header {
    pub rule: RuleClaim,
    /// Whether it is from an "Export all games" in which `aa` was A1. It is turned over, so that
    /// its points keep their names and it matches the saved games.
    pub is_upside_down: bool,
    /// Whether we wrote it, and so gave it a result whether or not a record had.
    pub is_ours: bool,
}

/// Looks along the main line.
pub(super) fn read(mut tokens: Tokens, record: &mut Record) -> Result<Header, ImportError> {
    let (mut size, mut rule, mut rule_name) = (Ok(()), None, None);
    let (mut has_tag, mut application) = (false, None);
    loop {
        match tokens.next() {
            Ok(Token::Value(name, value)) => match &*identifier(name) {
                "GM" => {
                    check_game_type(trim(value))?;
                    rule = rule.or(value.eq_ignore_ascii_case("Renju").then_some(Rule::Renju));
                }
                "SZ" => size = size.and(check_size(value)),
                "RU" => rule_name = rule_name.or(Some(value)),
                RULE => rule = rule_names::find(value),
                TAG => has_tag = true,
                "AP" => application = Some(value),
                _ => {}
            },
            Ok(Token::Close) | Err(_) => break,
            Ok(_) => {}
        }
    }
    // Another game is the real cause of another size.
    rule_name.map_or(Ok(()), rule_names::check_game).and(size)?;
    let rule = match rule_name {
        Some(name) if rule.is_none() => record.rule_named(name)?,
        name => name.and_then(rule_names::find).or(rule),
    };
    Ok(Header {
        rule: rule.into(),
        is_upside_down: has_tag && application.is_none(),
        is_ours: application.map_or(has_tag, is_our_application),
    })
}

/// Gomoku is 4, but real files also say 1, which is Go, and 5.
fn check_game_type(value: &str) -> Result<(), ImportError> {
    let names = ["", "1", "4", "5", "Gomoku", "Renju"];
    if names.iter().any(|name| value.eq_ignore_ascii_case(name)) {
        return Ok(());
    }
    Err(ImportError::OtherGame(
        format!("GM[{value}]").as_str().into(),
    ))
}
