//! Drives the reducer with the real coach in the worker's place.

use crate::{
    coach::Coach,
    job::{Advice, Job},
    records::{Source, notation::write_game},
    rules::Point,
    store::{Action, NoticeArea, State},
};

/// White's sixth move ignores an open three, and Black wins.
pub const LOST_AT_SIX: &str = "h8h9i8a1j8o1g8f8k8";

pub fn loaded(moves: &str) -> State {
    State::default().act(Action::Import(Source::record(moves), NoticeArea::Game))
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

impl State {
    /// Reduces, and then answers whatever the coach is asked.
    pub(in crate::store) fn act(self, action: impl Into<Action>) -> Self {
        let state = self.reduce(action.into());
        let advice = match state.job() {
            Some(Job::Hint(game)) => Advice::Hint(Coach::new().hint(&game).unwrap()),
            Some(Job::Clue(challenge)) => Advice::Hint(Coach::new().clue(&challenge).unwrap()),
            Some(Job::Review(game)) => Advice::Review(Coach::new().review(&game, &mut |_, _| {})),
            Some(Job::Judge(game, goal, point)) => {
                Advice::Judgement(Coach::new().judge(&game, goal, point))
            }
            Some(Job::Import(source)) => Advice::Import(source.read()),
            _ => return state,
        };
        state.advise(advice)
    }

    pub(in crate::store) fn advise(self, advice: Advice) -> Self {
        let ticket = self.ticket();
        self.reduce(Action::Advise(ticket, advice))
    }

    pub(in crate::store) fn play(self, name: &str) -> Self {
        self.act(Action::Place(point(name)))
    }

    pub(in crate::store) fn enter(self, entries: &[&str]) -> Self {
        let enter = |state: Self, entry: &&str| state.act(Action::Type(entry.parse().unwrap()));
        entries.iter().fold(self, enter)
    }

    pub(in crate::store) fn play_out(mut self) -> Self {
        while self.line().unwrap().is_playing() {
            self = self.act(Action::AdvanceLine);
        }
        self
    }

    /// The position on the board, as position text.
    pub(in crate::store) fn shows(&self) -> String {
        write_game(self.position())
    }

    pub(in crate::store) fn said(&self) -> &str {
        &self.announcement().text
    }

    pub(in crate::store) fn blames_the_coach(&self) -> bool {
        self.job().is_none()
            && self
                .notice(NoticeArea::Game)
                .is_some_and(|text| text.contains("coach"))
    }
}
