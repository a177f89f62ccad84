use super::{Lesson, Memory, Session, Settings, hint::HintStep};
use crate::{
    job::Job,
    rules::{Game, Point},
};

#[derive(Clone, Debug)]
pub struct State {
    pub(super) session: Session,
    /// Games that were set aside since the last move, the latest last.
    pub(super) previous: Vec<Session>,
    pub(super) settings: Settings,
    pub(super) memory: Memory,
    /// The ids of the puzzles solved.
    pub(super) solved: Vec<u32>,
    pub(super) hint: Option<HintStep>,
    pub(super) lesson: Option<Lesson>,
    pub(super) cursor: Point,
    /// A point tapped once, waiting for the second tap.
    pub(super) unconfirmed: Option<Point>,
    pub(super) announcement: Announcement,
    pub(super) notice: Option<(Spot, String)>,
    pub(super) ticket: Ticket,
}

/// The latest thing said to a screen reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    pub text: String,
    /// Counts announcements, so that the same words can be said twice.
    pub serial: u32,
}

/// Where a notice shows: next to whatever caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Game,
    Sharing,
    Settings,
}

/// Names one request for a [`Job`], so that a late answer can be told from a current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u32);

impl Default for State {
    fn default() -> Self {
        Self {
            session: Session::default(),
            previous: Vec::new(),
            settings: Settings::default(),
            memory: Memory::Off,
            solved: Vec::new(),
            hint: None,
            lesson: None,
            cursor: Point::CENTRE,
            unconfirmed: None,
            announcement: Announcement::default(),
            notice: None,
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
        let borrowed = self.lesson.as_ref().and_then(Lesson::shown);
        borrowed.unwrap_or_else(|| self.session.shown())
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub fn solved(&self) -> &[u32] {
        &self.solved
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn memory(&self) -> Memory {
        self.memory
    }

    /// The board's one tab stop.
    pub fn cursor(&self) -> Point {
        self.cursor
    }

    pub fn unconfirmed(&self) -> Option<Point> {
        self.unconfirmed
    }

    pub fn announcement(&self) -> &Announcement {
        &self.announcement
    }

    pub fn notice(&self, spot: Spot) -> Option<&str> {
        self.notice
            .as_ref()
            .filter(|(at, _)| *at == spot)
            .map(|(_, text)| text.as_str())
    }

    pub fn can_restore(&self) -> bool {
        !self.previous.is_empty()
    }

    /// Whether a stone could be placed now.
    pub fn awaits_a_person(&self) -> bool {
        self.why_not_now().is_none()
    }

    pub fn job(&self) -> Option<Job> {
        let game = self.session.game();
        match (&self.lesson, &self.hint) {
            (Some(lesson), _) => lesson.job(game),
            _ if self.session.computer_to_move() => {
                Some(Job::Move(game.clone(), self.settings.level))
            }
            (_, Some(HintStep::Wanted)) => Some(Job::Hint(game.clone())),
            _ => None,
        }
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }
}
