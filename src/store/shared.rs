//! What outlives an activity, and is lent to whichever has the board.

use std::{mem, rc::Rc};

use super::{
    Learning, NoticeArea, Progress, Recent, Requests, SavedGame, Session, Settings,
    recent::MOST_GAMES,
};
use crate::{
    coach::Review,
    rules::{Game, Point},
    text::t,
};

#[derive(Clone, Debug)]
pub(super) struct Shared {
    pub session: Session,
    pub recent: Recent,
    pub settings: Settings,
    pub progress: Progress,
    /// These two let Learn and Analyse be found again as they were left.
    pub learning: Learning,
    pub last_review: Option<(Game, Rc<Review>)>,
    pub requests: Requests,
    /// The board's one tab stop.
    pub cursor: Point,
    /// Whether the page is out of sight, so that the engine may rest.
    pub is_hidden: bool,
    /// What the action under way will announce.
    pub said: Option<String>,
    pub notice: Option<(NoticeArea, String)>,
}

impl Default for Shared {
    fn default() -> Self {
        Self {
            session: Session::default(),
            recent: Recent::default(),
            settings: Settings::default(),
            progress: Progress::default(),
            learning: Learning::default(),
            last_review: None,
            requests: Requests::default(),
            cursor: Point::CENTRE,
            is_hidden: false,
            said: None,
            notice: None,
        }
    }
}

impl Shared {
    /// Puts `session` on the board, and offers to restore the one that it displaces.
    pub fn begin(&mut self, session: Session) {
        if let Some(displaced) = self.replace_game(session) {
            let previous = &mut self.recent.previous;
            previous.drain(..previous.len().saturating_sub(MOST_GAMES - 1));
            previous.push(displaced);
        }
    }

    pub fn replace_game(&mut self, session: Session) -> Option<SavedGame> {
        let displaced = mem::replace(&mut self.session, session);
        self.recent.set_aside(displaced)
    }

    /// Tells a screen reader something, in place of anything else that this action had to say.
    pub fn say(&mut self, text: String) {
        self.said = Some(text);
    }

    /// Tells everyone something.
    pub fn notify(&mut self, area: NoticeArea, text: String) {
        self.notice = Some((area, text.clone()));
        self.say(text);
    }

    /// The coach gave no answer, or one with an illegal move in it.
    pub fn blame_the_coach(&mut self) {
        self.notify(NoticeArea::Game, t!(coach_failed));
    }
}
