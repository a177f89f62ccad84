//! What a player can ask from the board by a key, or from the field by a word.

use std::str::FromStr;

use super::{Action, State, Step, cell_name, describe};
use crate::{
    rules::{Point, PointError, Stone},
    text::{sentences, t, to_ascii},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Point),
    RepeatLastMove,
    JumpToLastMove,
    JumpToNext(Stone),
    ListStones(Stone),
    /// Through the given point, or else the cursor.
    ReadLines(Option<Point>),
    Threats,
    Hint,
    Undo,
    Redo,
    Back,
    Forward,
    Help,
}

/// A command's key and its English word, which are the same in every language.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub(super) key: &'static str,
    pub(super) english: &'static str,
    pub(super) command: Command,
    /// Its word and its meaning in the page's language.
    pub words: fn() -> [String; 2],
}

const SHIFT: &str = "Shift+";

#[rustfmt::skip]
pub(crate) const KEYS: [Key; 14] = {
    use {Command::*, Stone::*};
    const fn key(key: &'static str, english: &'static str, command: Command, words: fn() -> [String; 2]) -> Key {
        Key { key, english, command, words }
    }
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

impl Key {
    /// As the page names it: "Shift+B".
    pub fn name(&self) -> String {
        let shifted = self.key.strip_prefix(SHIFT);
        shifted.map_or_else(|| self.key.into(), |key| t!(key_with_shift, key))
    }

    fn help(&self) -> String {
        let [word, meaning] = (self.words)();
        t!(key_help, meaning, key = self.name(), word)
    }
}

impl Command {
    /// Goes by Shift and not by the letter's case, so Caps Lock changes nothing.
    pub fn for_key(key: &str, shift: bool) -> Option<Self> {
        let find = |name: &str| {
            KEYS.iter()
                .find(|known| known.key.eq_ignore_ascii_case(name))
        };
        let shifted = shift.then(|| find(&[SHIFT, key].concat())).flatten();
        shifted.or_else(|| find(key)).map(|known| known.command)
    }

    /// As [`for_key`](Self::for_key), but on a layout with no Latin letters it goes by the key's place,
    /// which is its `code`.
    pub(crate) fn for_key_at(key: &str, code: &str, shift: bool) -> Option<Self> {
        let latin = match code {
            _ if key.is_ascii() && key != "Process" => key,
            "Slash" if shift => "?",
            _ => code.strip_prefix("Key")?,
        };
        Self::for_key(latin, shift)
    }

    fn for_word(word: &str) -> Option<Self> {
        let is_named = |key: &&Key| key.english == word || (key.words)()[0] == word;
        KEYS.iter().find(is_named).map(|key| key.command)
    }
}

impl FromStr for Command {
    /// A sentence that says what is wrong.
    type Err = String;

    fn from_str(entry: &str) -> Result<Self, String> {
        // Phones capitalise, and dictation adds a full stop.
        let entry: String = entry.chars().map(to_ascii).collect();
        let entry = entry
            .trim()
            .trim_end_matches(['.', '。'])
            .to_ascii_lowercase();
        let entry = entry.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(command) = Self::for_word(&entry) {
            return Ok(command);
        }
        let command = match entry.split_once(' ') {
            Some((word, point)) if Self::for_word(word) == Some(Self::ReadLines(None)) => {
                point.parse().map(|point| Self::ReadLines(Some(point)))
            }
            _ => entry.parse().map(Self::Play),
        };
        command.map_err(|reason| match reason {
            PointError::Form => t!(entry_unknown, reason),
            _ => t!(entry_off_board, reason),
        })
    }
}

impl State {
    /// What a screen reader calls a point now.
    pub(crate) fn cell_name(&self, point: Point) -> String {
        cell_name(point, self.position().board()[point], &self.marks())
    }

    pub(super) fn press(&mut self, command: Command) {
        let (cursor, announcement) = (self.cursor(), self.announcement().clone());
        self.obey(command);
        // The focus follows a jump and names the cell; saying it too would say it twice.
        if matches!(command, Command::JumpToLastMove | Command::JumpToNext(_))
            && self.cursor() != cursor
        {
            self.shared.announcement = announcement;
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let (game, cursor) = (self.position().clone(), self.cursor());
        let action = match command {
            Command::Play(point) => Action::Place(point),
            Command::Hint => Action::Hint,
            Command::Undo => Action::Undo,
            Command::Redo => Action::Redo,
            Command::Back => Action::Step(Step::Previous),
            Command::Forward => Action::Step(Step::Next),

            Command::RepeatLastMove => Action::Say(describe::last_move(&game)),
            Command::JumpToLastMove => self.jump(game.last_move(), describe::last_move(&game)),
            Command::JumpToNext(side) => {
                let stones = || game.board().stones(side);
                let next = stones()
                    .find(|&point| point > cursor)
                    .or_else(|| stones().next());
                self.jump(next, describe::stones(&game, side))
            }
            Command::ListStones(side) => Action::Say(describe::stones(&game, side)),
            Command::ReadLines(through) => {
                self.shared.cursor = through.unwrap_or(cursor);
                Action::Say(describe::lines(&game, self.cursor()))
            }
            Command::Threats => Action::Say(describe::threats(&game)),
            Command::Help => Action::Say(sentences(KEYS.iter().map(Key::help))),
        };
        self.apply(action);
    }

    fn jump(&mut self, destination: Option<Point>, otherwise: String) -> Action {
        self.shared.cursor = destination.unwrap_or(self.cursor());
        Action::Say(destination.map_or(otherwise, |point| self.cell_name(point)))
    }
}
