//! How records name a rule: in SGF's `RU`, and in a PSQ's league.

use super::scan::trim;
use crate::rules::Rule;

/// Opening systems are only played under Renju. Its names come first, for "Free Renju".
const NAMES: [(Rule, &str); 3] = [
    (
        Rule::Renju,
        "renju rif soosyrv soosorv taraguchi yamaguchi tarannikov sakata jonsson 连珠 連珠 有禁",
    ),
    (Rule::Freestyle, "freestyle free 无禁"),
    (Rule::Standard, "standard exact exactly"),
];

pub(super) const fn name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    }
}

/// Reads Gomocup's number, or words such as `Soosyrv-8` and `Standard2`.
pub(super) fn find(text: &str) -> Option<Rule> {
    match trim(text) {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        // Yixin-Board says 2.
        "2" | "4" | "5" => Some(Rule::Renju),
        _ => NAMES.into_iter().find_map(|(rule, names)| {
            let mut names = names.split(' ');
            names.any(|name| has_word(text, name)).then_some(rule)
        }),
    }
}

/// Whether `text` names only the game or its opening, which is played under any rule.
pub(super) fn says_nothing(text: &str) -> bool {
    trim(text).is_empty() || has_word(text, "gomoku") || has_word(text, "swap")
}

fn has_word(text: &str, word: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
    words.any(|own| own.eq_ignore_ascii_case(word)) || !word.is_ascii() && text.contains(word)
}
