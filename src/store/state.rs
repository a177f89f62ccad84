use super::Session;
use crate::{
    engine::Level,
    rules::{Game, Point},
};

#[derive(Clone, Debug)]
pub struct State {
    pub(super) session: Session,
    /// Games that were set aside since the last move, the latest last.
    pub(super) previous: Vec<Session>,
    pub(super) cursor: Point,
    pub(super) announcement: Announcement,
    pub(super) ticket: Ticket,
}

/// The latest thing said to a screen reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    pub text: String,
    /// Flips with every announcement, so that the same words can be said twice.
    pub beat: bool,
}

/// Names one request for a [`Job`], so that a late answer can be told from a current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u32);

/// Thinking that the state is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Move(Game, Level),
}

impl Default for State {
    fn default() -> Self {
        Self {
            session: Session::default(),
            previous: Vec::new(),
            cursor: Point::CENTRE,
            announcement: Announcement::default(),
            ticket: Ticket::default(),
        }
    }
}

impl State {
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The position on the board.
    pub fn shown(&self) -> Game {
        self.session.game().clone()
    }

    /// The board's one tab stop.
    pub fn cursor(&self) -> Point {
        self.cursor
    }

    pub fn announcement(&self) -> &Announcement {
        &self.announcement
    }

    pub fn can_restore(&self) -> bool {
        !self.previous.is_empty()
    }

    /// Whether a stone could be placed now.
    pub fn awaits_a_person(&self) -> bool {
        !self.session.game().is_over() && !self.session.computer_to_move()
    }

    pub fn job(&self) -> Option<Job> {
        self.session
            .computer_to_move()
            .then(|| Job::Move(self.session.game().clone(), Level::Casual))
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }
}
