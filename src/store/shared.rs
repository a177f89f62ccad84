//! What outlives an activity, and is lent to whichever has the board.

use std::rc::Rc;

use super::{
    Action, Key, Learning, Library, Notebook, NoticeArea, Progress, Requests, SavedGame, Session,
    Settings, Switch,
};
use crate::{
    coach::Review,
    job::Job,
    rules::{Point, Tree},
    text::{say_x_and_o, t},
};

#[derive(Clone, Debug)]
pub(super) struct Shared {
    pub session: Session,
    /// Its record in the library, once it is worth keeping.
    pub filed: Option<SavedGame>,
    /// What the record under this key was last found to hold: a tree, and the session's tag.
    pub last_filed: Option<Rc<(Key, Tree, String)>>,
    /// The record of the position that is being set up.
    pub draft: Option<SavedGame>,
    /// The ids of the games displaced since the last move, the latest last.
    pub previous: Vec<Key>,
    /// The fragment of the link that the game came by, until the first move.
    pub link: Option<String>,
    pub library: Library,
    pub settings: Settings,
    pub progress: Progress,
    pub notebook: Notebook,
    /// What a friend by link sees.
    pub name: String,
    /// These two let Learn and Analyse be found again as they were left.
    pub learning: Learning,
    pub last_review: Option<(Rc<Job>, Rc<Review>)>,
    pub requests: Requests,
    /// The board's one tab stop.
    pub cursor: Point,
    /// Whether the page is out of sight, so that the engine may rest.
    pub is_hidden: bool,
    /// Whether it is in another site's frame, which shows a record and no opinion of it.
    pub is_embedded: bool,
    /// What the action under way will announce.
    pub said: Option<String>,
    pub notice: Option<(NoticeArea, String)>,
    /// A button beside the notice: its label and what it does.
    pub follow_up: Option<Rc<(String, Action)>>,
}

impl Default for Shared {
    fn default() -> Self {
        Self {
            session: Session::default(),
            filed: None,
            last_filed: None,
            draft: None,
            previous: Vec::new(),
            link: None,
            library: Library::default(),
            name: String::new(),
            settings: Settings::default(),
            progress: Progress::default(),
            notebook: Notebook::default(),
            learning: Learning::default(),
            last_review: None,
            requests: Requests::default(),
            cursor: Point::CENTRE,
            is_hidden: false,
            is_embedded: false,
            said: None,
            notice: None,
            follow_up: None,
        }
    }
}

impl Shared {
    /// Tells a screen reader something, in place of anything else that this action had to say.
    pub fn say(&mut self, text: String) {
        self.said = Some(text);
    }

    /// Makes the page's words follow the switch for X and O.
    pub fn name_the_sides(&self) {
        say_x_and_o(self.settings.is_on(Switch::XAndO));
    }

    /// Tells everyone something.
    pub fn notify(&mut self, area: NoticeArea, text: String) {
        (self.notice, self.follow_up) = (Some((area, text.clone())), None);
        self.say(text);
    }

    /// The coach gave no answer, or one with an illegal move in it.
    pub fn blame_the_coach(&mut self) {
        self.notify(NoticeArea::Game, t!(coach_failed));
    }
}
