//! Drives the reducer with the real coach in the worker's place.

use std::rc::Rc;

use crate::{
    coach::Coach,
    job::{Answer, Job, Purpose, Ticket},
    records::{Source, notation::write_game},
    rules::Point,
    store::{
        Action, Found, NoticeArea, Request, Route, SavedGame, State, read_record, saved::Snapshot,
    },
};

/// White's sixth move ignores an open three, and Black wins.
pub const LOST_AT_SIX: &str = "h8h9i8i7j8o1g8f8k8";

pub fn loaded(moves: &str) -> State {
    State::default().act(Action::Import(
        Source::record(moves).into(),
        NoticeArea::Game,
    ))
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// What the worker would say to a job that needs neither a clock nor a seed.
pub fn answer(job: &Job) -> Option<Answer> {
    Some(match job.clone() {
        Job::Hint(game) => Answer::Hint(Coach::new().hint(&game)?),
        Job::Clue(challenge) => Answer::Hint(Coach::new().clue(&challenge)?),
        Job::Review(game, player, opening) => {
            let reviewer = crate::coach::Reviewer::new(game, player).after_opening(opening);
            Answer::Review(Coach::new().complete(reviewer).into())
        }
        Job::Question(game, point) => Answer::Ruling(Coach::new().question(&game, point)?.into()),
        Job::Judge(game, goal, point) => {
            Answer::Ruling(Coach::new().judge(&game, goal, point).into())
        }
        Job::Import(source, rule) => {
            Answer::Import(read_record(&source, rule, &crate::records::PlainHost))
        }
        Job::Pose(game) => Answer::Problem(Coach::new().pose(&game)?.into()),
        Job::Publish(order) => Answer::Published(order.fill()?),
        _ => return None,
    })
}

impl State {
    /// Reduces, and then answers whatever the coach is asked.
    pub(in crate::store) fn act(self, action: impl Into<Action>) -> Self {
        let state = self.reduce(action.into());
        let answers = state
            .requests()
            .iter()
            .filter_map(|it| Some(Action::Answer(it.ticket, answer(&it.job)?.into())));
        Vec::from_iter(answers)
            .into_iter()
            .fold(state, Self::reduce)
    }

    pub(in crate::store) fn request(&self, purpose: Purpose) -> Option<&Request> {
        self.requests()
            .iter()
            .find(|it| it.job.purpose() == purpose)
    }

    /// The latest that was asked for.
    pub(in crate::store) fn job(&self) -> Option<Job> {
        Some(Job::clone(&self.requests().last()?.job))
    }

    pub(in crate::store) fn ticket(&self) -> Ticket {
        self.requests().last().unwrap().ticket
    }

    /// Answers the latest request.
    pub(in crate::store) fn answer(self, answer: Answer) -> Self {
        let ticket = self.ticket();
        self.reduce(Action::Answer(ticket, answer.into()))
    }

    pub(in crate::store) fn play(self, name: &str) -> Self {
        self.act(Action::Place(point(name)))
    }

    pub(in crate::store) fn enter(self, entries: &[&str]) -> Self {
        let enter = |state: Self, entry: &&str| {
            let command = crate::store::Command::parse(entry, state.position().size());
            state.act(Action::Type(command.unwrap()))
        };
        entries.iter().fold(self, enter)
    }

    pub(in crate::store) fn play_out(mut self) -> Self {
        while self.line().unwrap().is_playing() {
            self = self.act(Action::AdvanceLine);
        }
        self
    }

    /// The page that follows it in its tab.
    pub(in crate::store) fn next_page(&self, route: Option<Route>) -> Self {
        Self::default().reduce(Action::Recall(Rc::new(Found {
            profile: self.profile(),
            snapshot: self.handover().as_deref().map(Snapshot::read),
            old_save: None,
            route,
        })))
    }

    /// The games in the library that are not on the board, from the latest.
    pub(in crate::store) fn others(&self) -> Vec<SavedGame> {
        let games = self.library().games().cloned();
        games.filter(|game| Some(game) != self.filed()).collect()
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
