//! What outlives an activity, and is lent to whichever has the board.

use super::{Session, Settings};
use crate::rules::Point;

#[derive(Clone, Debug)]
pub(super) struct Shared {
    pub session: Session,
    /// Games that were set aside since the last move, the latest last.
    pub previous: Vec<Session>,
    pub settings: Settings,
    /// The ids of the puzzles solved.
    pub solved: Vec<u32>,
    /// The board's one tab stop.
    pub cursor: Point,
    pub announcement: Announcement,
    pub notice: Option<(NoticeArea, String)>,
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
pub enum NoticeArea {
    Game,
    Sharing,
    Settings,
}

impl Default for Shared {
    fn default() -> Self {
        Self {
            session: Session::default(),
            previous: Vec::new(),
            settings: Settings::default(),
            solved: Vec::new(),
            cursor: Point::CENTRE,
            announcement: Announcement::default(),
            notice: None,
        }
    }
}

impl Shared {
    /// Tells a screen reader something.
    pub fn say(&mut self, text: String) {
        let serial = self.announcement.serial.wrapping_add(1);
        self.announcement = Announcement { text, serial };
    }

    /// Tells everyone something.
    pub fn notify(&mut self, area: NoticeArea, text: String) {
        self.notice = Some((area, text.clone()));
        self.say(text);
    }
}
