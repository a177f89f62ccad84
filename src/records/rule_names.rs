//! How records name a rule: in SGF's `RU`, a tag, or a PSQ's league.

use super::{ImportError, scan::trim};
use crate::rules::Rule;

/// Opening systems are only played under Renju. Its names come first, for "Free Renju".
const NAMES: [(Rule, &str); 4] = [
    (
        Rule::Renju,
        "renju rif soosyrv soosorv taraguchi yamaguchi tarannikov sakata jonsson 连珠 連珠 有禁",
    ),
    (Rule::Caro, "caro"),
    (Rule::Freestyle, "freestyle free 无禁"),
    (Rule::Standard, "standard exact exactly"),
];

/// Games whose records would replay as ours, and mean something else.
const OTHER_GAMES: &str =
    "pente keryo ninuki connect othello reversi hex chess draughts checkers 六子棋";

pub(super) const fn name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
        Rule::Caro => "Caro",
    }
}

/// Reads Gomocup's number, or words such as `Soosyrv-8` and `Standard2`.
pub(super) fn find(text: &str) -> Option<Rule> {
    match trim(text) {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        // Yixin-Board says 2.
        "2" | "4" | "5" => Some(Rule::Renju),
        "9" => Some(Rule::Caro),
        _ => find_word(text),
    }
}

pub(super) fn find_word(text: &str) -> Option<Rule> {
    let is_named = |names: &str| names.split(' ').any(|name| has_word(text, name));
    NAMES
        .into_iter()
        .find_map(|(rule, names)| is_named(names).then_some(rule))
}

/// Refuses the name of another game. Connect 5 is this one.
pub(super) fn check_game(text: &str) -> Result<(), ImportError> {
    let is_ours = has_word(text, "connect") && (text.contains('5') || has_word(text, "five"));
    if !is_ours && OTHER_GAMES.split(' ').any(|name| has_word(text, name)) {
        return Err(ImportError::OtherGame(trim(text).into()));
    }
    Ok(())
}

/// Whether `text` names only the game or its opening, which is played under any rule.
pub(super) fn says_nothing(text: &str) -> bool {
    trim(text).is_empty() || has_word(text, "gomoku") || has_word(text, "swap")
}

pub(super) fn has_word(text: &str, word: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
    words.any(|own| own.eq_ignore_ascii_case(word)) || !word.is_ascii() && text.contains(word)
}
