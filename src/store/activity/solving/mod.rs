//! Solving a position: a puzzle, a part of a lesson, or a finding tried again. The game waits untouched.

mod exercise;
#[cfg(test)]
mod lesson_tests;
mod pace;
mod puzzles;
#[cfg(test)]
mod tests;
mod tutor;

pub use exercise::Exercise;
pub use puzzles::Puzzles;
use tutor::Tutor;

use super::{Behaviour, PuzzleStart, hint::HintStep};
use crate::{
    coach::{Finding, Goal, Hint, Reason, Ruling, Verdict},
    job::Purpose,
    rules::{Game, Point, Stone},
    store::{Bookmark, Line, Mark, NoticeArea, PuzzleChoice, Shared, Step, Tab, marks},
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
    Finding(Box<Finding>),
    Puzzle(Puzzles),
    Lesson(Box<Tutor>),
}

impl Solving {
    pub(in crate::store) fn try_again(finding: Finding, shared: &mut Shared) -> Self {
        shared.say(words::task(&finding.challenge));
        Self {
            exercise: Exercise::new(finding.challenge.clone()),
            subject: Subject::Finding(finding.into()),
        }
    }

    /// `None` until the lessons have come.
    pub(in crate::store) fn open_lesson(bookmark: Bookmark, shared: &mut Shared) -> Option<Self> {
        let parts = &shared.learning.lessons.get(bookmark.topic as usize)?.parts;
        let (part, parts) = (parts.get(bookmark.part)?.clone(), parts.len());
        let solving = Self {
            exercise: Exercise::new(part.challenge.clone()),
            subject: Subject::Lesson(Box::new(Tutor {
                bookmark,
                parts,
                part,
            })),
        };
        let status = t!(full_stop, clause = solving.status(shared));
        shared.say(sentences([status, solving.task()]));
        Some(solving)
    }

    /// `None` until the puzzles have come.
    pub(in crate::store) fn open_puzzles(start: PuzzleStart, shared: &mut Shared) -> Option<Self> {
        let puzzles = Puzzles::open(start, shared)?;
        let puzzle = puzzles.current();
        if matches!(start, PuzzleStart::Linked(id) if id != puzzle.id) {
            let task = words::task(&puzzle.challenge);
            shared.notify(NoticeArea::Game, sentences([t!(puzzle_unknown), task]));
        }
        Some(Self {
            exercise: Exercise::new(puzzle.challenge.clone()),
            subject: Subject::Puzzle(puzzles),
        })
    }

    pub fn lesson(&self) -> Option<Bookmark> {
        self.tutor().map(|tutor| tutor.bookmark)
    }

    /// A hint, the feedback, or else what is left to do.
    pub fn sentence(&self) -> Explanation {
        let is_untouched_lesson = self.tutor().is_some() && !self.exercise.has_progress();
        self.exercise.news().unwrap_or_else(|| {
            if is_untouched_lesson {
                self.task().into()
            } else {
                self.exercise.goal()
            }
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
        match &self.subject {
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
            Subject::Lesson(_) | Subject::Finding(_) => {}
        }
    }

    fn task(&self) -> String {
        self.tutor().map_or_else(
            || words::task(self.exercise.challenge()),
            |tutor| tutor.part.task.clone(),
        )
    }

    fn finding(&self) -> Option<&Finding> {
        match &self.subject {
            Subject::Finding(finding) => Some(finding),
            Subject::Puzzle(_) | Subject::Lesson(_) => None,
        }
    }

    fn tutor(&self) -> Option<&Tutor> {
        match &self.subject {
            Subject::Lesson(tutor) => Some(tutor),
            Subject::Finding(_) | Subject::Puzzle(_) => None,
        }
    }
}

impl Behaviour for Solving {
    fn tab(&self) -> Tab {
        match self.subject {
            Subject::Finding(_) => Tab::Analyse,
            Subject::Puzzle(_) | Subject::Lesson(_) => Tab::Learn,
        }
    }

    fn status(&self, _: &Shared) -> String {
        let exercise = &self.exercise;
        self.tutor()
            .map_or_else(|| exercise.status(), |tutor| tutor.status(exercise))
    }

    fn refusal(&self, _: &Shared) -> Option<String> {
        self.exercise.refusal()
    }

    fn can_step(&self, step: Step, _: &Shared) -> bool {
        (self.line()).is_some_and(|line| line.can_step(step, self.exercise.position()))
    }

    fn position<'a>(&'a self, _: &'a Shared) -> &'a Game {
        self.exercise.position()
    }

    fn line(&self) -> Option<&Line> {
        self.exercise.line()
    }

    fn marks(&self, _: &Shared) -> Vec<Mark> {
        if let Some(caption) = self.exercise.caption() {
            return marks::of_caption(caption);
        }
        let rings = self.tutor().map_or(&[][..], |it| it.rings(&self.exercise));
        let mut marks = marks::of_words(&self.sentence().marking(rings.iter().copied()));
        if let Some(point) = self.exercise.hint.point() {
            marks.retain(|mark| *mark != Mark::Named(point));
            marks.push(Mark::Hint(point));
        }
        marks
    }

    fn ask(&self, Shared { requests, .. }: &mut Shared) {
        requests.ask_or_cancel(Purpose::Ruling, self.exercise.ruling_job());
        requests.ask_or_cancel(Purpose::Hint, self.exercise.hint_job());
    }

    fn do_without(&mut self, purpose: Purpose, shared: &mut Shared) {
        if purpose == Purpose::Hint {
            self.exercise.hint.give_up(shared);
        } else {
            self.exercise.do_without_coach(shared);
        }
    }

    fn hear_hint(&mut self, hint: &Hint, shared: &mut Shared) {
        let position = self.exercise.position().clone();
        self.exercise.hint.hear(hint, &position, shared);
    }

    fn hear_ruling(&mut self, ruling: Ruling, shared: &mut Shared) {
        let Some(attempt) = self.exercise.pending() else {
            return self.exercise.hear_of_defence(&ruling, shared);
        };
        // A finding asks only for a move about as good as the best.
        let is_good_enough = ruling.reason == Reason::LooksWon && self.finding().is_some();
        let verdict = if is_good_enough {
            Verdict::Solved
        } else {
            ruling.verdict()
        };
        let own = self
            .tutor()
            .and_then(|tutor| tutor.feedback(&self.exercise, &verdict));
        self.settle(
            attempt,
            verdict,
            own.unwrap_or_else(|| (&ruling).into()),
            shared,
        );
    }

    fn own_side(&self, _: &Shared) -> Stone {
        self.exercise.challenge().position.turn()
    }

    fn get_ready_for_a_move(&mut self) {
        if !self.exercise.awaits_a_defence() {
            self.exercise.take_back_failure();
        }
    }

    fn place(&mut self, point: Point, shared: &mut Shared) {
        if let Some(reason) = self.exercise.refusal() {
            return shared.say(reason);
        }
        shared.say(match self.exercise.awaits_a_defence() {
            true => self.exercise.try_defence(point),
            false => self.exercise.attempt(point),
        });
        if let (Some(attempt), Some(tutor)) = (self.exercise.pending(), self.tutor())
            && let Some(verdict) = tutor.advise(attempt)
        {
            self.settle(attempt, verdict, tutor.remark_on(attempt), shared);
        }
        // The review has ruled on the move that was played, and must not be contradicted.
        let is_known = |it: &&Finding| it.ruling.attempt == point && !self.exercise.has_progress();
        if let (Some(_), Some(finding)) = (self.exercise.pending(), self.finding().filter(is_known))
        {
            self.hear_ruling(finding.ruling.clone(), shared);
        }
        self.ask(shared);
    }

    fn undo(&mut self, shared: &mut Shared) {
        shared.say(self.exercise.undo());
        self.ask(shared);
    }

    fn hint(&mut self, shared: &mut Shared) {
        let is_too_late = self.exercise.is_revealed().then(|| t!(retry_first));
        if let Some(reason) = is_too_late.or(self.exercise.refusal()) {
            return shared.say(reason);
        }
        self.exercise.take_back_failure();
        let is_first = self.exercise.hint == HintStep::None && !self.exercise.has_progress();
        let own = self
            .tutor()
            .filter(|_| is_first)
            .and_then(|Tutor { part, .. }| {
                Some(HintStep::Idea(
                    part.hint.clone().into(),
                    *part.challenge.solution.first()?,
                ))
            });
        match own {
            Some(idea) => self.exercise.hint.show(idea, shared),
            None => self.exercise.hint.advance(shared),
        }
        self.keep_score(shared);
        self.ask(shared);
    }

    fn step(&mut self, step: Step, shared: &mut Shared) {
        self.exercise.defence = None;
        let stepped = self
            .exercise
            .line_and_tree()
            .map(|(line, tree)| line.step(step, tree));
        shared.say(stepped.unwrap_or_else(|| t!(nothing_to_step)));
        self.ask(shared);
    }

    fn advance_line(&mut self, _: &mut Shared) {
        if let Some((line, tree)) = self.exercise.line_and_tree() {
            line.advance(tree);
        }
    }
}
