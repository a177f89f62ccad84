//! Each command's key and word.

use super::Command;
use crate::{
    rules::{Choice, Stone},
    store::{AnalyseAction, SetUpAction},
    text::t,
};

/// A command's key and its English word, which are the same in every language.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub(super) key: &'static str,
    pub(super) english: &'static str,
    pub(in crate::store) command: Command,
    /// Its word and its meaning in the page's language.
    pub words: fn() -> [String; 2],
}

const SHIFT: &str = "Shift+";

const fn key(
    key: &'static str,
    english: &'static str,
    command: Command,
    words: fn() -> [String; 2],
) -> Key {
    Key {
        key,
        english,
        command,
        words,
    }
}

/// Those that work in every activity.
#[rustfmt::skip]
pub const KEYS: [Key; 14] = {
    use {Command::*, Stone::*};
    [
        key("L", "last", RepeatLastMove, || [t!(word_last), t!(meaning_last)]),
        key("J", "jump", JumpToLastMove, || [t!(word_jump), t!(meaning_jump)]),
        key("B", "next black", JumpToNext(Black), || [t!(word_next_black), t!(meaning_next_black)]),
        key("W", "next white", JumpToNext(White), || [t!(word_next_white), t!(meaning_next_white)]),
        key("Shift+B", "black", ListStones(Black), || [t!(word_black), t!(meaning_black)]),
        key("Shift+W", "white", ListStones(White), || [t!(word_white), t!(meaning_white)]),
        key("R", "lines", ReadLines(None), || [t!(word_lines), t!(meaning_lines)]),
        key("T", "threats", Threats, || [t!(word_threats), t!(meaning_threats)]),
        key("H", "hint", Hint, || [t!(word_hint), t!(meaning_hint)]),
        key("U", "undo", Undo, || [t!(word_undo), t!(meaning_undo)]),
        key("Shift+U", "redo", Redo, || [t!(word_redo), t!(meaning_redo)]),
        key("P", "previous", Back, || [t!(word_previous), t!(meaning_previous)]),
        key("N", "next", Forward, || [t!(word_next), t!(meaning_next)]),
        key("?", "help", Help, || [t!(word_help), t!(meaning_help)]),
    ]
};

#[rustfmt::skip]
pub const ANALYSE_KEYS: [Key; 11] = {
    use {AnalyseAction::*, Command::Analyse};
    [
        key("E", "best", Analyse(BestMoves), || [t!(word_best), t!(meaning_best)]),
        key("Shift+E", "deeper", Analyse(Deeper), || [t!(word_deeper), t!(meaning_deeper)]),
        key("X", "pass", Analyse(Threat), || [t!(word_pass), t!(meaning_pass)]),
        key("Y", "why", Analyse(WhyNot(None)), || [t!(word_why), t!(meaning_why)]),
        key("O", "other", Analyse(Alternative { forwards: true }), || [t!(word_other), t!(meaning_other)]),
        key("Shift+O", "other back", Analyse(Alternative { forwards: false }), || [t!(word_other_back), t!(meaning_other_back)]),
        key("G", "game", Analyse(MainLine), || [t!(word_game), t!(meaning_game)]),
        key("M", "make main", Analyse(MakeMain), || [t!(word_make_main), t!(meaning_make_main)]),
        key("D", "delete", Analyse(Delete), || [t!(word_delete), t!(meaning_delete)]),
        key("A", "annotate", Analyse(Annotate), || [t!(word_annotate), t!(annotate)]),
        key("S", "set up", Analyse(SetUp), || [t!(word_set_up), t!(meaning_set_up)]),
    ]
};

#[rustfmt::skip]
pub const SET_UP_KEYS: [Key; 6] = {
    use {Command::SetUp, SetUpAction::*, Stone::*};
    [
        key("1", "black stones", SetUp(Tool(Some(Black))), || [t!(word_black_stones), t!(meaning_black_stones)]),
        key("2", "white stones", SetUp(Tool(Some(White))), || [t!(word_white_stones), t!(meaning_white_stones)]),
        key("3", "erase", SetUp(Tool(None)), || [t!(word_erase), t!(meaning_erase)]),
        key("S", "side", SetUp(ChangeSide), || [t!(word_side), t!(meaning_side)]),
        key("C", "clear", SetUp(Clear), || [t!(word_clear), t!(meaning_clear)]),
        key("D", "done", SetUp(Done), || [t!(word_done), t!(meaning_done)]),
    ]
};

#[rustfmt::skip]
pub const OPENING_KEYS: [Key; 4] = {
    use {Choice::*, Command::Decide, Stone::*};
    [
        key("1", "take black", Decide(Take(Black)), || [t!(word_take_black), t!(take, side = Black)]),
        key("2", "take white", Decide(Take(White)), || [t!(word_take_white), t!(take, side = White)]),
        key("3", "add two", Decide(AddTwo), || [t!(word_add_two), t!(add_two)]),
        key("0", "offer ten", Decide(Declare(10)), || [t!(word_offer_ten), t!(offer_ten)]),
    ]
};

impl Key {
    /// As the page names it: "Shift+B".
    pub fn name(&self) -> String {
        let shifted = self.key.strip_prefix(SHIFT);
        shifted.map_or_else(|| self.key.into(), |key| t!(key_with_shift, key))
    }

    pub fn help(&self) -> String {
        let [word, meaning] = (self.words)();
        t!(key_help, meaning, key = self.name(), word)
    }
}

/// On a layout with no Latin letters it goes by where the key is, which is its `code`.
pub fn command_for(keys: &[Key], key: &str, code: &str, shift: bool) -> Option<Command> {
    let latin = match code {
        _ if key.is_ascii() && key != "Process" => key,
        "Slash" if shift => "?",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit"))?,
    };
    find(keys, latin, shift)
}

/// Goes by Shift and not by the letter's case, so Caps Lock changes nothing.
fn find(keys: &[Key], key: &str, shift: bool) -> Option<Command> {
    let named = |name: &str| {
        keys.iter()
            .find(|known| known.key.eq_ignore_ascii_case(name))
    };
    let shifted = shift.then(|| named(&[SHIFT, key].concat())).flatten();
    shifted.or_else(|| named(key)).map(|known| known.command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_and_word_reaches_its_own_command() {
        for own in [&[][..], &ANALYSE_KEYS, &SET_UP_KEYS, &OPENING_KEYS] {
            let keys = [own, &KEYS].concat();
            for known in &keys {
                let (key, shift) = (
                    known.key.trim_start_matches(SHIFT),
                    known.key.starts_with(SHIFT),
                );
                for key in [key.to_lowercase(), key.to_uppercase()] {
                    assert_eq!(find(&keys, &key, shift), Some(known.command));
                }
                assert_eq!(
                    Command::parse(known.english, Default::default()),
                    Ok(known.command)
                );
            }
            assert_eq!(find(&keys, "Tab", true), None);
        }
    }
}
