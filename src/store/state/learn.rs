//! The ways into the lessons, the puzzles and the player's mistakes.

use std::rc::Rc;

use super::{Route, State};
use crate::{
    coach::{
        Puzzle, Topic,
        lesson::{Lesson, Part},
    },
    store::{
        Activity, Advice, Bookmark, Daily, LearnAction, Loading, NoticeArea, PuzzleStart, Solving,
        Tab, Task, activity::Home,
    },
    text::{sentences, t},
};

impl State {
    /// Where the lesson that is open was looked up from, if it was.
    pub(crate) fn looked_up_from(&self) -> Option<Tab> {
        self.activity.lesson()?;
        Some(self.suspended.last()?.get().tab())
    }

    pub fn advice(&self) -> Advice {
        Advice::of(&self.shared)
    }

    /// The one that is recommended, if any is.
    pub(crate) fn suggested_lesson(&self) -> Bookmark {
        let Task::Lesson(bookmark) = self.advice().task else {
            return self.next_lesson();
        };
        bookmark
    }

    fn next_lesson(&self) -> Bookmark {
        self.place_in(self.progress().next_lesson())
    }

    /// This and the next are `None` until their file has come.
    pub(crate) fn part(&self, Bookmark { topic, part }: Bookmark) -> Option<&Part> {
        let lesson = self.shared.learning.lessons.get(topic as usize)?;
        Some(lesson.parts.get(part)?)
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
            LearnAction::Practise(topic) => Loading::Puzzles(PuzzleStart::Practice(topic)),
            LearnAction::Placement => Loading::Puzzles(PuzzleStart::Placement),
            LearnAction::Mistakes => {
                let next = self.notebook().due(self.day()).first().map(|it| it.id);
                return self.open_mistake(next);
            }
            LearnAction::Mistake(id) => return self.open_mistake(Some(id)),
        };
        self.close();
        self.open(wanted);
    }

    pub(super) fn open_learn(&mut self) {
        self.switch_to(Activity::Home(Home));
        self.say_the_advice();
    }

    pub(super) fn say_the_advice(&mut self) {
        let Advice { task: name, why } = self.advice();
        self.shared.say(match self.awaits_mistakes() {
            true => t!(review_begun),
            false => t!(learn_opened, name, why),
        });
    }

    pub(super) fn turn_to_part(&mut self, part: usize) {
        let bookmark = self.activity.lesson().map(|it| Bookmark { part, ..it });
        match bookmark.filter(|&it| self.part(it).is_some()) {
            Some(bookmark) => self.open(Loading::Lesson(bookmark)),
            None => self.refuse(),
        }
    }

    pub(super) fn finish_series(&mut self) {
        let Some(series) = self.activity.puzzle().and_then(|(it, _)| it.series()) else {
            return self.refuse();
        };
        series.finish(&mut self.shared);
        self.open_learn();
    }

    /// One that is on the board gives way to the next.
    pub(super) fn dismiss(&mut self, id: u32, is_dismissed: bool) {
        self.shared.notebook.dismiss(id, is_dismissed);
        if !is_dismissed {
            return self.shared.say(t!(mistake_is_back));
        }
        if self.activity.drill().is_some_and(|it| it.mistake.id == id) {
            self.learn(LearnAction::Mistakes);
        }
        let next = self.shared.said.take().filter(|_| self.sheet.is_none());
        self.shared.say(sentences!(t!(mistake_dismissed), next));
    }

    fn open_mistake(&mut self, id: Option<u32>) {
        self.close();
        match id.and_then(|id| Solving::open_mistake(id, &mut self.shared)) {
            Some(solving) => drop(self.switch_to(Activity::Solving(solving.into()))),
            None => self.open_learn(),
        }
    }

    pub(super) fn receive_lessons(&mut self, lessons: Rc<[Lesson]>) {
        if !lessons.is_empty() {
            self.shared.learning.lessons = lessons;
            self.withdraw(&t!(lessons_failed));
        }
        if let Activity::Loading(wanted @ Loading::Lesson(_)) = self.activity {
            self.stop_waiting(wanted, t!(lessons_failed));
        }
    }

    pub(super) fn receive_puzzles(&mut self, puzzles: Rc<[Puzzle]>) {
        if !puzzles.is_empty() {
            self.shared.learning.puzzles = puzzles;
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
