//! The ways into the lessons and the puzzles.

use super::State;
use crate::{
    coach::{Puzzle, Topic, lesson::Lesson},
    store::{
        Activity, Bookmark, LearnAction, Loading, NoticeArea, PuzzleKind, Solving, Subject, Tab,
    },
    text::t,
};

impl State {
    /// Where the lesson that is open was looked up from, if it was.
    pub(crate) fn looked_up_from(&self) -> Option<Tab> {
        self.activity.lesson()?;
        Some(self.suspended.last()?.get().tab())
    }

    /// The way back into the lesson or the puzzle that is open.
    pub(crate) fn way_in(&self) -> Option<LearnAction> {
        match &self.activity {
            Activity::Solving(solving) => match &solving.subject {
                Subject::Lesson(tutor) => Some(LearnAction::Lesson(tutor.bookmark.topic)),
                Subject::Puzzle(puzzles) => Some(LearnAction::Puzzle(puzzles.current().id)),
                Subject::Finding => None,
            },
            Activity::Loading(Loading::Lesson(bookmark)) => {
                Some(LearnAction::Lesson(bookmark.topic))
            }
            Activity::Loading(Loading::Puzzles(linked)) => linked.map(LearnAction::Puzzle),
            Activity::Playing(_) | Activity::Analysing(_) | Activity::SettingUp(_) => None,
        }
    }

    pub(super) fn learn(&mut self, action: LearnAction) {
        let is_in_a_lesson = self.activity.lesson().is_some();
        let start_of = |topic| Loading::Lesson(Bookmark::start_of(topic));
        let wanted = match action {
            // Whatever the lesson was looked up from goes on waiting.
            LearnAction::Lesson(topic) | LearnAction::LookUp(topic) if is_in_a_lesson => {
                return self.open(start_of(topic));
            }
            LearnAction::LookUp(topic) => {
                self.suspend_for(Activity::Loading(start_of(topic)));
                return self.open(start_of(topic));
            }
            LearnAction::Lessons => self.next_lesson(),
            LearnAction::Lesson(topic) => start_of(topic),
            LearnAction::Puzzles => Loading::Puzzles(None),
            LearnAction::Puzzle(id) => Loading::Puzzles(Some(id)),
            LearnAction::Practise(topic) => {
                let learning = &mut self.shared.learning;
                (learning.kind, learning.puzzle) = (PuzzleKind::Topic(topic), None);
                Loading::Puzzles(None)
            }
        };
        self.close();
        self.open(wanted);
    }

    /// A newcomer starts with the lessons, and someone who has only solved puzzles with those.
    pub(super) fn open_learn(&mut self) {
        let has_only_puzzled = self.progress().lessons.is_empty() && !self.solved().is_empty();
        if (self.shared.learning.is_on_puzzles).unwrap_or(has_only_puzzled) {
            self.open(Loading::Puzzles(None));
        } else {
            self.open(self.next_lesson());
        }
    }

    pub(super) fn turn_to_part(&mut self, part: usize) {
        let lessons = &self.shared.learning.lessons;
        let bookmark = self.activity.lesson().and_then(|Bookmark { topic, .. }| {
            if part < lessons.get(topic as usize)?.parts.len() {
                Some(Bookmark { topic, part })
            } else {
                Topic::all().nth(topic as usize + 1).map(Bookmark::start_of)
            }
        });
        match bookmark {
            Some(bookmark) => self.open(Loading::Lesson(bookmark)),
            None => self.refuse(),
        }
    }

    pub(super) fn receive_lessons(&mut self, lessons: Vec<Lesson>) {
        if !lessons.is_empty() {
            self.shared.learning.lessons = lessons.into();
        }
        if let Activity::Loading(wanted @ Loading::Lesson(_)) = self.activity {
            self.stop_waiting(wanted, t!(lessons_failed));
        }
    }

    pub(super) fn receive_puzzles(&mut self, puzzles: Vec<Puzzle>, day: u32) {
        if !puzzles.is_empty() {
            (self.shared.learning.puzzles, self.shared.learning.day) = (puzzles.into(), day);
        }
        if let Activity::Loading(wanted @ Loading::Puzzles(_)) = self.activity {
            self.stop_waiting(wanted, t!(puzzles_failed));
        }
    }

    fn stop_waiting(&mut self, wanted: Loading, failure: String) {
        self.open(wanted);
        if matches!(self.activity, Activity::Loading(_)) {
            // Or Learn would try the same file again, and the other half could not be reached.
            let learning = &mut self.shared.learning;
            let has_lost_lessons = matches!(wanted, Loading::Lesson(_));
            learning.is_on_puzzles = Some(has_lost_lessons && !learning.puzzles.is_empty());
            self.leave();
            self.shared.notify(NoticeArea::Game, failure);
            self.offers_reload = true;
        }
    }

    /// Where the player left off, or else the first that is not done.
    fn next_lesson(&self) -> Loading {
        let unread = Topic::all().find(|topic| !self.progress().lessons.contains(topic));
        let start = Bookmark::start_of(unread.unwrap_or(Topic::Five));
        Loading::Lesson(self.shared.learning.lesson.unwrap_or(start))
    }

    /// At once if its file has come. A lesson that is only looked up moves no bookmark.
    fn open(&mut self, wanted: Loading) {
        let shared = &mut self.shared;
        let solving = match wanted {
            Loading::Lesson(bookmark) => {
                if self.suspended.is_empty() {
                    (shared.learning.is_on_puzzles, shared.learning.lesson) =
                        (Some(false), Some(bookmark));
                }
                Solving::open_lesson(bookmark, shared)
            }
            Loading::Puzzles(linked) => {
                shared.learning.is_on_puzzles = Some(true);
                Solving::open_puzzles(linked, shared)
            }
        };
        self.switch_to(
            solving.map_or(Activity::Loading(wanted), |it| Activity::Solving(it.into())),
        );
    }
}
