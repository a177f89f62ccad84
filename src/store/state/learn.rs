//! The ways into the lessons and the puzzles.

use super::{Route, State};
use crate::{
    coach::{
        Puzzle, Topic,
        lesson::{Lesson, Part},
    },
    store::{
        Activity, Bookmark, Daily, LearnAction, Loading, NoticeArea, PuzzleKind, PuzzleStart,
        Solving, Tab, activity::Home,
    },
    text::t,
};

impl State {
    /// Where the lesson that is open was looked up from, if it was.
    pub(crate) fn looked_up_from(&self) -> Option<Tab> {
        self.activity.lesson()?;
        Some(self.suspended.last()?.get().tab())
    }

    /// Where the player left off, or else the first that is not done.
    pub(crate) fn next_lesson(&self) -> Bookmark {
        let unread = Topic::all().find(|topic| !self.progress().lessons.contains(topic));
        self.place_in(
            self.progress()
                .last_lesson
                .or(unread)
                .unwrap_or(Topic::Five),
        )
    }

    /// This and the next are `None` until their file has come.
    pub(crate) fn next_part(&self) -> Option<&Part> {
        let Bookmark { topic, part } = self.next_lesson();
        let lesson = self.shared.learning.lessons.get(topic as usize)?;
        lesson.parts.get(part)
    }

    pub(crate) fn todays_puzzle(&self) -> Option<&Puzzle> {
        let learning = &self.shared.learning;
        (learning.puzzles).get(Daily::Easy.among(&learning.puzzles, learning.day)?)
    }

    pub(crate) fn has_lessons(&self) -> bool {
        !self.shared.learning.lessons.is_empty()
    }

    pub(crate) fn has_puzzles(&self) -> bool {
        !self.shared.learning.puzzles.is_empty()
    }

    pub(super) fn learn(&mut self, action: LearnAction) {
        let is_in_a_lesson = self.activity.lesson().is_some();
        let start_of = |topic| Loading::Lesson(Bookmark::start_of(topic));
        let place_in = |topic| Loading::Lesson(self.place_in(topic));
        let wanted = match action {
            // Whatever the lesson was looked up from goes on waiting.
            LearnAction::Lesson(topic) if is_in_a_lesson => return self.open(place_in(topic)),
            LearnAction::LookUp(topic) if is_in_a_lesson => return self.open(start_of(topic)),
            LearnAction::LookUp(topic) => {
                self.suspend_for(Activity::Loading(start_of(topic)));
                return self.open(start_of(topic));
            }
            LearnAction::Lessons => Loading::Lesson(self.next_lesson()),
            LearnAction::Lesson(topic) => place_in(topic),
            LearnAction::Puzzles => Loading::Puzzles(PuzzleStart::LeftOff),
            LearnAction::Puzzle(id) => Loading::Puzzles(PuzzleStart::Linked(id)),
            LearnAction::Daily(daily) => Loading::Puzzles(PuzzleStart::Daily(daily)),
            LearnAction::Practise(topic) => {
                let learning = &mut self.shared.learning;
                (learning.kind, learning.puzzle) = (PuzzleKind::Topic(topic), None);
                Loading::Puzzles(PuzzleStart::LeftOff)
            }
        };
        self.close();
        self.open(wanted);
    }

    pub(super) fn open_learn(&mut self) {
        self.switch_to(Activity::Home(Home));
        let name = self.next_lesson().topic;
        self.shared.say(t!(learn_opened, name));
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
            self.withdraw(&t!(lessons_failed));
        }
        if let Activity::Loading(wanted @ Loading::Lesson(_)) = self.activity {
            self.stop_waiting(wanted, t!(lessons_failed));
        }
    }

    pub(super) fn receive_puzzles(&mut self, puzzles: Vec<Puzzle>, day: u32) {
        if !puzzles.is_empty() {
            (self.shared.learning.puzzles, self.shared.learning.day) = (puzzles.into(), day);
            self.withdraw(&t!(puzzles_failed));
        }
        if let Activity::Loading(wanted @ Loading::Puzzles(_)) = self.activity {
            self.stop_waiting(wanted, t!(puzzles_failed));
        }
    }

    fn place_in(&self, topic: Topic) -> Bookmark {
        self.progress()
            .place(topic)
            .within(&self.shared.learning.lessons)
    }

    /// A file has come after all.
    fn withdraw(&mut self, failure: &str) {
        if self.notice(NoticeArea::Game) == Some(failure) {
            (self.shared.notice, self.offers_reload) = (None, false);
        }
    }

    fn stop_waiting(&mut self, wanted: Loading, failure: String) {
        self.open(wanted);
        if matches!(self.activity, Activity::Loading(_)) {
            self.route = Route::default();
            self.leave();
            self.shared.notify(NoticeArea::Game, failure);
            self.offers_reload = true;
        }
    }

    /// At once if its file has come. A lesson that is only looked up moves no bookmark.
    fn open(&mut self, wanted: Loading) {
        let shared = &mut self.shared;
        let solving = match wanted {
            Loading::Lesson(bookmark) => {
                let bookmark = bookmark.within(&shared.learning.lessons);
                if self.suspended.is_empty() {
                    shared.progress.set_place(bookmark);
                    shared.progress.last_lesson = Some(bookmark.topic);
                }
                Solving::open_lesson(bookmark, shared)
            }
            Loading::Puzzles(start) => Solving::open_puzzles(start, shared),
        };
        self.switch_to(
            solving.map_or(Activity::Loading(wanted), |it| Activity::Solving(it.into())),
        );
    }
}
