//! Reading a command as people type or dictate it.

use super::{
    Command,
    keys::{ANALYSE_KEYS, KEYS, Key, OPENING_KEYS, SET_UP_KEYS},
};
use crate::{
    records::scan::to_ascii,
    rules::{Choice, PointError, Size},
    store::{AnalyseAction, SetUpAction},
    text::t,
};

impl Command {
    /// On a board of `size`. The error is a sentence that says what is wrong.
    pub fn parse(entry: &str, size: Size) -> Result<Self, String> {
        // Phones capitalise, and dictation adds a full stop.
        let entry = fold(entry);
        let entry = entry.trim_end_matches(['.', '。']).trim_end();
        if let Some(command) = for_word(entry) {
            return Ok(command);
        }
        if let Ok(count @ 1..=8) = entry.parse() {
            return Ok(Self::Decide(Choice::Declare(count)));
        }
        let (word, point) = split_off_point(entry);
        let point = size.parse(&point);
        let put = |stone| point.map(|point| Self::SetUp(SetUpAction::Put(point, stone)));
        let command = match for_word(word) {
            Some(Self::ReadLines(None)) => point.map(|point| Self::ReadLines(Some(point))),
            Some(Self::Analyse(AnalyseAction::WhyNot(_))) => {
                point.map(|point| Self::Analyse(AnalyseAction::WhyNot(Some(point))))
            }
            Some(Self::ListStones(side)) => put(Some(side)),
            Some(Self::SetUp(SetUpAction::Tool(None))) => put(None),
            _ if word.is_empty() => point.map(Self::Play),
            _ => Err(PointError::Form),
        };
        command.map_err(|reason| match reason {
            PointError::Form => t!(entry_unknown, reason),
            PointError::Column(_) | PointError::Row(_) => t!(entry_off_board, reason),
        })
    }
}

fn for_word(word: &str) -> Option<Command> {
    let is_named = |key: &&Key| key.english == word || fold(&(key.words)()[0]) == word;
    let mut all = [&KEYS[..], &ANALYSE_KEYS, &SET_UP_KEYS, &OPENING_KEYS]
        .into_iter()
        .flatten();
    all.find(is_named).map(|key| key.command)
}

/// What comes before the last letter of `entry`, and the rest with that letter as a column's.
/// Some languages put no space between them.
fn split_off_point(entry: &str) -> (&str, String) {
    let start = entry.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let mut word = start.chars();
    let letter = word.next_back().unwrap_or_default();
    let keys = t!(column_keys);
    let column = keys.chars().zip('a'..).find(|&(key, _)| key == letter);
    let letter = column.map_or(letter, |(_, column)| column);
    (
        word.as_str().trim_end(),
        format!("{letter}{}", &entry[start.len()..]),
    )
}

/// Lower case with single spaces, and the same however people commonly spell it: Russian with or
/// without its dots, and Japanese in either kana.
fn fold(typed: &str) -> String {
    let plain = typed.chars().map(|letter| match letter {
        'ё' => 'е',
        'ァ'..='ヶ' => char::from_u32(letter as u32 - 0x60).unwrap_or(letter),
        _ => to_ascii(letter).to_ascii_lowercase(),
    });
    let plain: String = plain.collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}
