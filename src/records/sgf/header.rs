//! What a game says of itself, which is needed before its moves and may come after them.

use super::tokens::{Property, Token, Tokens};
use crate::{
    records::{ImportError, Record, replay::check_size, rule_names, scan::trim},
    rules::Rule,
};

/// Looks along the main line for the game, the size and the rule, if one is named.
pub(super) fn read(mut tokens: Tokens, record: &mut Record) -> Result<Option<Rule>, ImportError> {
    let (mut size, mut rule, mut unknown) = (Ok(()), None, None);
    loop {
        match tokens.next() {
            // Another game is the real cause of another size.
            Ok(Token::Value(Property::GameType, value)) => {
                check_game_type(trim(value))?;
                rule = rule.or(value.eq_ignore_ascii_case("Renju").then_some(Rule::Renju));
            }
            Ok(Token::Value(Property::Size, value)) => size = size.and(check_size(value)),
            Ok(Token::Value(Property::Rule, value)) => {
                rule = rule_names::find(value).or(rule);
                unknown = Some(value).filter(|value| !rule_names::says_nothing(value));
            }
            Ok(Token::Close) | Err(_) => break,
            Ok(_) => {}
        }
    }
    size?;
    if let (None, Some(name)) = (rule, unknown) {
        record.unknown_rule = Some(name.into());
    }
    Ok(rule)
}

/// Gomoku is 4, but real files also say 1, which is Go, and 5.
fn check_game_type(value: &str) -> Result<(), ImportError> {
    let names = ["", "1", "4", "5", "Gomoku", "Renju"];
    if names.iter().any(|name| value.eq_ignore_ascii_case(name)) {
        return Ok(());
    }
    Err(ImportError::OtherGame(value.into()))
}
