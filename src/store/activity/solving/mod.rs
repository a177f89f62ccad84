//! Solving a position: a puzzle, a part of a lesson, or a mistake tried again. The game waits untouched.

mod behaviour;
#[cfg(test)]
mod choice_tests;
mod drill;
mod exercise;
#[cfg(test)]
mod lesson_tests;
mod pace;
mod puzzles;
mod series;
#[cfg(test)]
mod tests;
mod tutor;

use std::rc::Rc;

use drill::Blame;
pub use drill::Drill;
pub use exercise::Exercise;
pub use puzzles::Puzzles;
pub use series::Series;
use tutor::Tutor;

use super::{Behaviour, PuzzleStart};
use crate::{
    coach::{Challenge, Finding, Goal, Ruling, Verdict},
    rules::Point,
    store::{Bookmark, NoticeArea, PuzzleChoice, Shared},
    text::{sentences, t},
    words::{self, Explanation},
};

#[derive(Clone, Debug)]
pub struct Solving {
    pub exercise: Exercise,
    pub subject: Subject,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Finding(Rc<Finding>),
    Puzzle(Puzzles),
    Lesson(Box<Tutor>),
    Mistake(Box<Drill>),
    /// A position that came by a link.
    Problem,
}

impl Solving {
    pub(in crate::store) fn try_again(finding: Rc<Finding>, shared: &mut Shared) -> Self {
        shared.say(words::task(&finding.challenge));
        Self {
            exercise: Exercise::new(finding.challenge.clone()),
            subject: Subject::Finding(finding),
        }
    }

    pub(in crate::store) fn open_problem(challenge: Challenge, shared: &mut Shared) -> Self {
        shared.say(words::task(&challenge));
        Self {
            exercise: Exercise::new(challenge),
            subject: Subject::Problem,
        }
    }

    /// `None` until the lessons have come.
    pub(in crate::store) fn open_lesson(bookmark: Bookmark, shared: &mut Shared) -> Option<Self> {
        let tutor = Tutor::open(bookmark, &shared.learning.lessons)?;
        let solving = Self {
            exercise: Exercise::new(tutor.part.challenge.clone()),
            subject: Subject::Lesson(tutor.into()),
        };
        if solving.crop().is_some_and(|it| !it.holds(shared.cursor)) {
            shared.cursor = Point::CENTRE;
        }
        let status = t!(full_stop, clause = solving.status(shared));
        shared.say(sentences!(status, solving.task()));
        Some(solving)
    }

    /// `None` until the puzzles have come.
    pub(in crate::store) fn open_puzzles(start: PuzzleStart, shared: &mut Shared) -> Option<Self> {
        let puzzles = Puzzles::open(start, shared)?;
        let puzzle = puzzles.current();
        if matches!(start, PuzzleStart::Linked(id) if id != puzzle.id) {
            let task = words::task(&puzzle.challenge);
            shared.notify(NoticeArea::Game, sentences!(t!(puzzle_unknown), task));
        }
        Some(Self {
            exercise: Exercise::new(puzzle.challenge.clone()),
            subject: Subject::Puzzle(puzzles),
        })
    }

    pub(in crate::store) fn open_mistake(id: u32, shared: &mut Shared) -> Option<Self> {
        let (drill, challenge) = Drill::open(id, shared)?;
        let place = drill.place.map(|(done, total)| {
            t!(
                full_stop,
                clause = t!(series_place, number = done + 1, total)
            )
        });
        let solving = Self {
            exercise: Exercise::new(challenge),
            subject: Subject::Mistake(drill.into()),
        };
        shared.say(sentences!(place, solving.task()));
        Some(solving)
    }

    /// Whether to go on is the thing to do. In finding a step, one try is all.
    pub fn is_done_with(&self) -> bool {
        let is_a_test = matches!(&self.subject, Subject::Puzzle(it) if it.series().is_some_and(Series::is_a_placement));
        let exercise = &self.exercise;
        exercise.is_solved() || (is_a_test && (exercise.has_failed() || exercise.is_revealed()))
    }

    /// Which of how many it is, from 0, if it is one of a few.
    pub fn place_in_set(&self) -> Option<(usize, usize)> {
        match &self.subject {
            Subject::Lesson(tutor) => Some((tutor.bookmark.part, tutor.parts)),
            Subject::Puzzle(puzzles) => puzzles.series().map(|it| (it.done, it.length())),
            Subject::Mistake(drill) => drill.place,
            Subject::Finding(_) | Subject::Problem => None,
        }
    }

    pub fn drill(&self) -> Option<&Drill> {
        let Subject::Mistake(drill) = &self.subject else {
            return None;
        };
        Some(drill)
    }

    /// The puzzle on the board is one of `series`, which another page began.
    pub(in crate::store) fn resume(&mut self, series: Series) {
        if let Subject::Puzzle(puzzles) = &mut self.subject {
            puzzles.series = Some(series);
        }
    }

    pub(in crate::store) fn hear_blame(&mut self, blame: Rc<Ruling>, shared: &mut Shared) {
        if let Subject::Mistake(drill) = &mut self.subject {
            drill.blame = Blame::Known(blame);
            self.keep_score(shared);
        }
    }

    /// Ends each action.
    pub(in crate::store) fn widen_crop(&mut self, cursor: Point) {
        if let Subject::Lesson(tutor) = &mut self.subject {
            tutor.widen_crop(&self.exercise.points());
            tutor.widen_crop(&[cursor]);
        }
    }

    pub fn lesson(&self) -> Option<Bookmark> {
        self.tutor().map(|tutor| tutor.bookmark)
    }

    /// A hint, the feedback, or else what is left to do.
    pub fn sentence(&self) -> Explanation {
        let exercise = &self.exercise;
        exercise.news().unwrap_or_else(|| match &self.subject {
            _ if exercise.has_progress() => exercise.goal(),
            Subject::Lesson(tutor) => tutor.task(),
            Subject::Mistake(drill) => drill.task(exercise),
            Subject::Finding(_) | Subject::Puzzle(_) | Subject::Problem => exercise.goal(),
        })
    }

    pub(in crate::store) fn choose_puzzle(&mut self, choice: PuzzleChoice, shared: &mut Shared) {
        let Subject::Puzzle(puzzles) = &mut self.subject else {
            return shared.say(t!(command_elsewhere));
        };
        if let Some(puzzle) = puzzles.choose(choice, shared) {
            self.exercise = Exercise::new(puzzle.challenge.clone());
            self.ask(shared);
        }
    }

    /// Takes back a failed attempt, or else starts from the beginning.
    pub(in crate::store) fn retry(&mut self, shared: &mut Shared) {
        if self.exercise.has_failed() || self.exercise.pending().is_some() {
            return self.undo(shared);
        }
        self.exercise.restart();
        shared.say(self.task());
        self.ask(shared);
    }

    pub(in crate::store) fn show_solution(&mut self, shared: &mut Shared) {
        let is_one_move = |it: &&Finding| matches!(it.challenge.goal, Goal::Match(_));
        let why = self
            .finding()
            .filter(is_one_move)
            .map(|it| Explanation::from(&it.answer));
        match self.exercise.reveal(why) {
            Some(words) => shared.say(words),
            None => shared.blame_the_coach(),
        }
        // A lesson's one move has its own remark.
        if let Some(tutor) = self.tutor().filter(|tutor| tutor.part.solved.is_none()) {
            let first = tutor.part.challenge.solution.first();
            self.exercise.feedback = first.map(|&first| tutor.remark_on(first));
        }
        self.keep_score(shared);
        self.ask(shared);
    }

    fn settle(
        &mut self,
        attempt: Point,
        verdict: Verdict,
        feedback: Explanation,
        shared: &mut Shared,
    ) {
        match self.exercise.settle(attempt, verdict, feedback) {
            Ok(words) => shared.say(words),
            Err(_) => self.exercise.do_without_coach(shared),
        }
        self.keep_score(shared);
    }

    /// Notes a hint, a verdict or a solution shown in the player's progress.
    fn keep_score(&mut self, shared: &mut Shared) {
        match &mut self.subject {
            Subject::Mistake(drill) => drill.keep_score(&mut self.exercise, shared),
            Subject::Puzzle(puzzles) => {
                if let Some(remark) = puzzles.keep_score(&self.exercise, shared) {
                    let feedback = self.sentence().and(Some(remark));
                    shared.say(feedback.to_string());
                    self.exercise.feedback = Some(feedback);
                }
            }
            Subject::Lesson(tutor) if tutor.is_on_the_last_part() && self.exercise.is_solved() => {
                shared.progress.finish_lesson(tutor.bookmark.topic);
            }
            Subject::Lesson(_) | Subject::Finding(_) | Subject::Problem => {}
        }
    }

    fn task(&self) -> String {
        let task = words::task(self.exercise.challenge());
        match &self.subject {
            Subject::Lesson(tutor) => tutor.task().spoken(),
            Subject::Mistake(drill) => sentences!(drill.setting(), task),
            Subject::Finding(_) | Subject::Puzzle(_) | Subject::Problem => task,
        }
    }

    fn finding(&self) -> Option<&Finding> {
        match &self.subject {
            Subject::Finding(finding) => Some(finding),
            Subject::Puzzle(_) | Subject::Lesson(_) | Subject::Mistake(_) | Subject::Problem => {
                None
            }
        }
    }

    fn tutor(&self) -> Option<&Tutor> {
        match &self.subject {
            Subject::Lesson(tutor) => Some(tutor),
            Subject::Finding(_) | Subject::Puzzle(_) | Subject::Mistake(_) | Subject::Problem => {
                None
            }
        }
    }
}
