//! What a player can ask from the board by a key, or from the field by a word.

use std::str::FromStr;

use super::{Cell, State, words};
use crate::rules::{Point, PointError, Stone};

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

pub struct Shortcut {
    pub key: &'static str,
    pub word: &'static str,
    pub meaning: &'static str,
    pub command: Command,
}

const fn shortcut(
    key: &'static str,
    word: &'static str,
    meaning: &'static str,
    command: Command,
) -> Shortcut {
    Shortcut {
        key,
        word,
        meaning,
        command,
    }
}

pub const SHORTCUTS: [Shortcut; 14] = [
    shortcut("L", "last", "Repeat the last move", Command::RepeatLastMove),
    shortcut(
        "J",
        "jump",
        "Jump to the last move",
        Command::JumpToLastMove,
    ),
    shortcut(
        "B",
        "next black",
        "Jump to the next black stone",
        Command::JumpToNext(Stone::Black),
    ),
    shortcut(
        "W",
        "next white",
        "Jump to the next white stone",
        Command::JumpToNext(Stone::White),
    ),
    shortcut(
        "Shift+B",
        "black",
        "List the black stones",
        Command::ListStones(Stone::Black),
    ),
    shortcut(
        "Shift+W",
        "white",
        "List the white stones",
        Command::ListStones(Stone::White),
    ),
    shortcut(
        "R",
        "lines",
        "Read the lines through the cursor",
        Command::ReadLines(None),
    ),
    shortcut("T", "threats", "Sum up the threats", Command::Threats),
    shortcut("H", "hint", "Hint", Command::Hint),
    shortcut("U", "undo", "Undo", Command::Undo),
    shortcut("Shift+U", "redo", "Redo", Command::Redo),
    shortcut("P", "previous", "Show the previous move", Command::Back),
    shortcut("N", "next", "Show the next move", Command::Forward),
    shortcut("?", "help", "List the keys", Command::Help),
];

impl Command {
    /// Goes by Shift and not by the letter's case, so Caps Lock changes nothing.
    pub fn for_key(key: &str, shift: bool) -> Option<Self> {
        let find = |name: &str| {
            SHORTCUTS
                .iter()
                .find(|shortcut| shortcut.key.eq_ignore_ascii_case(name))
        };
        let shifted = shift.then(|| find(&format!("Shift+{key}"))).flatten();
        shifted
            .or_else(|| find(key))
            .map(|shortcut| shortcut.command)
    }
}

impl FromStr for Command {
    /// A sentence that says what is wrong.
    type Err = String;

    fn from_str(entry: &str) -> Result<Self, String> {
        // Phones capitalise, and dictation adds a full stop.
        let entry = entry.trim().trim_end_matches('.').to_ascii_lowercase();
        let entry = entry.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(shortcut) = SHORTCUTS.iter().find(|shortcut| shortcut.word == entry) {
            return Ok(shortcut.command);
        }
        let command = match entry.strip_prefix("lines ") {
            Some(point) => point.parse().map(|point| Self::ReadLines(Some(point))),
            None => entry.parse().map(Self::Play),
        };
        command.map_err(|error| match error {
            PointError::Form => {
                format!("That is not a move or a command: {error}. Type help for the commands.")
            }
            _ => format!("That is off the board: {error}."),
        })
    }
}

impl State {
    pub(super) fn press(&mut self, command: Command) {
        let (cursor, announcement) = (self.cursor, self.announcement.clone());
        self.obey(command);
        // The focus follows a jump and names the cell; saying it too would say it twice.
        if matches!(command, Command::JumpToLastMove | Command::JumpToNext(_))
            && self.cursor != cursor
        {
            self.announcement = announcement;
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let game = self.shown();
        match command {
            Command::Play(point) => self.place(point),
            Command::RepeatLastMove => self.say(words::last_move(&game)),
            Command::JumpToLastMove => self.jump(game.last_move(), words::last_move(&game)),
            Command::JumpToNext(side) => {
                let stones = || game.board().stones(side);
                let next = stones()
                    .find(|&point| point > self.cursor)
                    .or_else(|| stones().next());
                self.jump(next, words::stones(&game, side));
            }
            Command::ListStones(side) => self.say(words::stones(&game, side)),
            Command::ReadLines(through) => {
                self.cursor = through.unwrap_or(self.cursor);
                self.say(words::lines(&game, self.cursor));
            }
            Command::Threats => self.say(words::threats(&game)),
            Command::Hint => self.ask_for_hint(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Back => self.view(self.session.moves_shown().saturating_sub(1)),
            Command::Forward => self.view(self.session.moves_shown() + 1),
            Command::Help => {
                let lines: Vec<String> = SHORTCUTS
                    .iter()
                    .map(|it| format!("{}: {}, or type {}.", it.meaning, it.key, it.word))
                    .collect();
                self.say(lines.join(" "));
            }
        }
    }

    fn jump(&mut self, destination: Option<Point>, otherwise: String) {
        self.cursor = destination.unwrap_or(self.cursor);
        self.say(destination.map_or(otherwise, |point| Cell::of(&self.shown(), point).label()));
    }
}
