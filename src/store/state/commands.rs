//! Commands given by a key or a word.

use super::State;
use crate::{
    rules::{Choice, Point},
    store::{
        Action, Activity, AnalyseAction, Command, Step, Tab,
        command::keys::{self, ANALYSE_KEYS, KEYS, Key, OPENING_KEYS, SET_UP_KEYS},
        describe,
    },
    text::sentences,
};

impl State {
    /// Those that work now, the activity's own first.
    pub(crate) fn keys(&self) -> Vec<Key> {
        let own: &[Key] = match self.activity {
            _ if self.is_embedded() => &[],
            Activity::Analysing(_) => &ANALYSE_KEYS,
            Activity::SettingUp(_) => &SET_UP_KEYS,
            Activity::Playing(_) => &OPENING_KEYS,
            Activity::Home(_) | Activity::Solving(_) | Activity::Loading(_) => &[],
        };
        let (mut keys, choices) = ([own, &KEYS].concat(), self.session().stage().choices());
        keys.retain(|key| !matches!(key.command, Command::Decide(it) if !choices.contains(&it)));
        keys
    }

    pub(crate) fn command_for(&self, key: &str, code: &str, shift: bool) -> Option<Command> {
        let number = key.parse().ok().map(Choice::Declare);
        match number
            .filter(|it| self.tab() == Tab::Play && self.session().stage().choices().contains(it))
        {
            Some(choice) => Some(Command::Decide(choice)),
            None => keys::command_for(&self.keys(), key, code, shift),
        }
    }

    pub(super) fn obey(&mut self, command: Command, is_on_the_board: bool) {
        let (game, cursor) = (self.position().clone(), self.cursor());
        let action = match command {
            Command::Play(point) => Action::Place(point),
            Command::Hint => Action::Hint,
            Command::Undo => Action::Undo,
            Command::Redo => Action::Redo,
            Command::Back => Action::Step(Step::Previous),
            Command::Forward => Action::Step(Step::Next),
            Command::Analyse(AnalyseAction::WhyNot(None)) => {
                AnalyseAction::WhyNot(Some(cursor)).into()
            }
            Command::Analyse(action) => Action::Analyse(action),
            Command::SetUp(action) => Action::SetUp(action),
            Command::Decide(choice) => Action::Decide(choice),

            Command::RepeatLastMove => Action::Say(self.last_move_words()),
            Command::JumpToLastMove => match game.last_point() {
                Some(point) => return self.jump(point, is_on_the_board),
                None => Action::Say(describe::last_move(&game)),
            },
            Command::JumpToNext(side) => {
                let stones = || game.board().stones(side);
                match stones().find(|&point| point > cursor).or(stones().next()) {
                    Some(point) => return self.jump(point, is_on_the_board),
                    None => Action::Say(describe::stones(&game, side)),
                }
            }
            Command::ListStones(side) => Action::Say(describe::stones(&game, side)),
            Command::ReadLines(through) => {
                self.shared.cursor = through.unwrap_or(cursor);
                Action::Say(describe::lines(&game, self.cursor()))
            }
            Command::Threats => {
                Action::Say(sentences!(describe::threats(&game), describe::fouls(&game)))
            }
            Command::Help => Action::Say(sentences(self.keys().iter().map(Key::help))),
        };
        self.apply(action);
    }

    /// On the board the focus follows and names the cell, so to say it too would say it twice.
    fn jump(&mut self, point: Point, is_on_the_board: bool) {
        if !is_on_the_board || point == self.cursor() {
            self.shared.say(self.cell_name(point));
        }
        self.shared.cursor = point;
    }
}
