//! What a player can ask from the board by a key, or from the field by a word.

use std::str::FromStr;

use super::{
    Action, Activity, AnalyseAction, Choice, SetUpAction, State, Step, cell_name, describe,
    keys::{Key, fold},
};
use crate::{
    rules::{Point, PointError, Stone},
    text::{sentences, t},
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
    Analyse(AnalyseAction),
    SetUp(SetUpAction),
    Decide(Choice),
}

impl FromStr for Command {
    /// A sentence that says what is wrong.
    type Err = String;

    fn from_str(entry: &str) -> Result<Self, String> {
        // Phones capitalise, and dictation adds a full stop.
        let entry = fold(entry);
        let entry = entry.trim_end_matches(['.', '。']).trim_end();
        if let Some(command) = Self::for_word(entry) {
            return Ok(command);
        }
        let (word, point) = split_off_point(entry);
        let put = |stone| {
            point
                .parse()
                .map(|point| Self::SetUp(SetUpAction::Put(point, stone)))
        };
        let command = match Self::for_word(word) {
            Some(Self::ReadLines(None)) => point.parse().map(|point| Self::ReadLines(Some(point))),
            Some(Self::ListStones(side)) => put(Some(side)),
            Some(Self::SetUp(SetUpAction::Tool(None))) => put(None),
            _ if word.is_empty() => point.parse().map(Self::Play),
            _ => Err(PointError::Form),
        };
        command.map_err(|reason| match reason {
            PointError::Form => t!(entry_unknown, reason),
            _ => t!(entry_off_board, reason),
        })
    }
}

/// What comes before the last letter of `entry`, and the rest with that letter as a column's.
/// Some languages put no space between them.
fn split_off_point(entry: &str) -> (&str, String) {
    let start = entry.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let mut word = start.chars();
    let letter = word.next_back().unwrap_or_default();
    let keys = t!(column_keys);
    let column = keys.chars().zip('a'..='o').find(|&(key, _)| key == letter);
    let letter = column.map_or(letter, |(_, column)| column);
    (
        word.as_str().trim_end(),
        format!("{letter}{}", &entry[start.len()..]),
    )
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
            Command::Threats => Action::Say(sentences(
                [describe::threats(&game)]
                    .into_iter()
                    .chain(describe::fouls(&game)),
            )),
            Command::Help => Action::Say(sentences(self.keys().iter().map(Key::help))),

            Command::Analyse(action) if matches!(self.activity, Activity::Analysing(_)) => {
                action.into()
            }
            Command::SetUp(action) if matches!(self.activity, Activity::SettingUp(_)) => {
                action.into()
            }
            Command::Decide(choice) if matches!(self.activity, Activity::Playing(_)) => {
                Action::Decide(choice)
            }
            Command::Analyse(_) | Command::SetUp(_) | Command::Decide(_) => {
                Action::Say(t!(command_elsewhere))
            }
        };
        self.apply(action);
    }

    fn jump(&mut self, destination: Option<Point>, otherwise: String) -> Action {
        self.shared.cursor = destination.unwrap_or(self.cursor());
        Action::Say(destination.map_or(otherwise, |point| self.cell_name(point)))
    }
}
