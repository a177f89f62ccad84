//! What a game says of itself, which is needed before its moves and may come after them.

use super::{
    own::{RULE, TAG, is_our_application},
    tokens::{Token, Tokens, identifier},
};
use crate::{
    records::{
        ImportError, Record, RuleClaim,
        replay::{empty_board, read_size},
        rule_names,
        scan::trim,
    },
    rules::{Rule, Size},
};

#[derive(Clone, Copy, Default)]
pub(super) struct Header {
    pub rule: RuleClaim,
    pub size: Size,
    /// Whether it is from an "Export all games" in which `aa` was A1. It is turned over, so that
    /// its points keep their names and it matches the saved games.
    pub is_upside_down: bool,
    /// Whether we wrote it, and so gave it a result whether or not a record had.
    pub is_ours: bool,
}

/// Looks along the main line.
pub(super) fn read(mut tokens: Tokens, record: &mut Record) -> Result<Header, ImportError> {
    let (mut size, mut rule, mut rule_name) = (Ok(Size::USUAL), None, None);
    let (mut names_the_game, mut sign_of_go) = (false, None);
    let (mut has_tag, mut application) = (false, None);
    loop {
        match tokens.next() {
            Ok(Token::Value(name, value)) => match &*identifier(name) {
                "GM" => {
                    check_game_type(trim(value))?;
                    match trim(value) {
                        "1" => sign_of_go = Some("GM[1]"),
                        other => names_the_game |= !other.is_empty(),
                    }
                    rule = rule.or(value.eq_ignore_ascii_case("Renju").then_some(Rule::Renju));
                }
                "KM" => sign_of_go = sign_of_go.or(Some("KM")),
                "SZ" => size = size.and(read_size(value)),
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
    let size = rule_name.map_or(Ok(()), rule_names::check_game).and(size)?;
    let rule = match rule_name {
        Some(name) if rule.is_none() => record.rule_named(name)?,
        name => name.and_then(rule_names::find).or(rule),
    };
    // Gomoku is also saved from Go editors, but Go is not played on 15x15.
    names_the_game |=
        rule.is_some() || rule_name.is_some_and(|it| rule_names::has_word(it, "gomoku"));
    if let Some(sign) = sign_of_go.filter(|_| size != Size::USUAL && !names_the_game) {
        return Err(ImportError::OtherGame(sign.into()));
    }
    empty_board(rule.unwrap_or_default(), size)?;
    Ok(Header {
        size,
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
