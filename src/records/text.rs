//! Position text (`h8i9g7`) as people type it, as PlayOK exports it, and at the end of a link.

use std::fmt::Write;

use super::{
    Fault, Imported, is_blank, next_number, play, skip_blanks, split_while, strip_word, trim,
};
use crate::rules::Game;

/// PlayOK's swap markers, which place no stone, and separators as a link encodes them.
const FILLERS: [&str; 5] = ["white", "black", "--", "%20", "%2c"];
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

enum Token<'a> {
    Point(&'a str),
    /// A number with no full stop after it, so perhaps the tail of a point broken in two.
    BareNumber(&'a str),
    Tag,
    Result,
    Filler,
    Unknown(&'a str),
}

pub(super) fn write(game: &Game) -> String {
    let mut text = String::new();
    for point in game.moves() {
        let _ = write!(text, "{point}");
    }
    text.make_ascii_lowercase();
    text
}

pub(super) fn read(record: &str) -> Result<Imported, Fault> {
    let mut rest = end_of_link(trim(record)).unwrap_or(record);
    let mut game = Game::default();
    let mut games = 0;
    let mut between_games = true;
    while let Some((token, after)) = next_token(rest) {
        rest = after;
        if matches!(token, Token::Point(_)) && between_games {
            games += 1;
            between_games = false;
        }
        match token {
            Token::Tag | Token::Result => between_games = true,
            _ if games > 1 => {}
            Token::Point(written) => play(&mut game, written.parse().ok(), written)?,
            Token::BareNumber(digits) if numbers_next_move(digits, &game) => {}
            Token::Filler => {}
            Token::BareNumber(word) | Token::Unknown(word) => {
                return Err(Fault::NotAPoint(next_number(&game), word.into()));
            }
        }
    }
    if games == 0 {
        return Err(Fault::NoMoves);
    }
    Ok(Imported::first_of(games, game))
}

/// Our links end in `#h8i9`, and gomocalc's in `#/h8i9`.
fn end_of_link(record: &str) -> Option<&str> {
    let (address, end) = record.rsplit_once(['#', '/'])?;
    let is_link = strip_word(record, "http").is_some() || record.contains('#');
    // Moves before a `#` or in an earlier link must not pass for part of an address.
    let is_address = address.is_empty() || address.contains('/') && !address.contains(is_blank);
    (is_link && is_address).then_some(end)
}

/// People number either each move or each pair of moves.
fn numbers_next_move(digits: &str, game: &Game) -> bool {
    let next = next_number(game);
    digits
        .parse()
        .is_ok_and(|number: usize| number == next || number == next.div_ceil(2))
}

fn next_token(text: &str) -> Option<(Token<'_>, &str)> {
    let text = split_while(text, is_separator).1;
    let first = text.chars().next()?;
    let any_of = |words: &[&str]| words.iter().find_map(|word| strip_word(text, word));
    if let Some(rest) = any_of(&FILLERS) {
        return Some((Token::Filler, rest));
    }
    if let Some(rest) = any_of(&RESULTS) {
        return Some((Token::Result, rest));
    }
    if let Some(rest) = after_tag(text) {
        return Some((Token::Tag, rest));
    }
    let (letter, rest) = text.split_at(usize::from(first.is_ascii_alphabetic()));
    let (digits, rest) = split_while(split_while(rest, |c| c == ' ').1, |c| c.is_ascii_digit());
    Some(if digits.is_empty() {
        let (word, rest) = split_while(text, |c| !is_separator(c));
        (Token::Unknown(word), rest)
    } else if !letter.is_empty() {
        (Token::Point(&text[..text.len() - rest.len()]), rest)
    } else if let Some(rest) = rest.strip_prefix(['.', ')', ':']) {
        (Token::Filler, rest)
    } else {
        (Token::BareNumber(digits), rest)
    })
}

fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | '_' | ';' | '.' | '"' | '，' | '、')
}

/// What follows a leading `[Name "value"]`.
fn after_tag(text: &str) -> Option<&str> {
    let (_name, rest) = split_while(text.strip_prefix('[')?, |c| c.is_ascii_alphanumeric());
    let value = skip_blanks(rest).strip_prefix('"')?;
    // A player's name may hold brackets, so only the next quotation mark can end the value.
    split_while(value, |c| c != '"').1.strip_prefix("\"]")
}
