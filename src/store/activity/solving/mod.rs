//! Solving a position: a puzzle, a part of a lesson, or a mistake tried again. The game waits untouched.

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

pub use drill::Drill;
pub use exercise::Exercise;
pub use puzzles::Puzzles;
pub use series::Series;
use tutor::Tutor;

use super::{Behaviour, PuzzleStart, hint::HintStep};
use crate::{
    coach::{Finding, Goal, Hint, Reason, Ruling, Verdict},
    job::Purpose,
    rules::{Game, Point, Stone},
    store::{Bookmark, Crop, Line, Mark, NoticeArea, PuzzleChoice, Shared, Step, Tab, marks},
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
    Mistake(Box<Drill>),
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
                beyond: Vec::new(),
            })),
        };
        if !solving.crop().holds(shared.cursor) {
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

    /// `None` if there is no such mistake. One that is damaged is dismissed.
    pub(in crate::store) fn open_mistake(id: u32, shared: &mut Shared) -> Option<Self> {
        let (notebook, day) = (&mut shared.notebook, shared.learning.day);
        let mistake = notebook.get(id)?.clone();
        let Some((challenge, played)) = mistake.as_set_on(day) else {
            notebook.dismiss(id, true);
            return None;
        };
        let (done, due) = (notebook.tried_on(day), notebook.due(day));
        let place = due.contains(&&mistake).then_some((done, done + due.len()));
        let solving = Self {
            exercise: Exercise::new(challenge),
            subject: Subject::Mistake(Box::new(Drill {
                is_turned: mistake.is_turned_on(day),
                mistake,
                played,
                place,
                blame: None,
                awaits_blame: true,
            })),
        };
        let place = place.map(|(done, total)| {
            t!(
                full_stop,
                clause = t!(series_place, number = done + 1, total)
            )
        });
        shared.say(sentences!(place, solving.task()));
        Some(solving)
    }

    /// Whether to go on is the thing to do. In finding a step, one try is all.
    pub fn is_done_with(&self) -> bool {
        let is_a_test = matches!(&self.subject, Subject::Puzzle(it) if it.series().is_some_and(|it| it.topic.is_none()));
        let exercise = &self.exercise;
        exercise.is_solved() || (is_a_test && (exercise.has_failed() || exercise.is_revealed()))
    }

    /// Which of how many it is, from 0, if it is one of a few.
    pub fn place_in_set(&self) -> Option<(usize, usize)> {
        match &self.subject {
            Subject::Lesson(tutor) => Some((tutor.bookmark.part, tutor.parts)),
            Subject::Puzzle(puzzles) => puzzles.series().map(|it| (it.done, it.length())),
            Subject::Mistake(drill) => drill.place,
            Subject::Finding(_) => None,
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

    pub(in crate::store) fn hear_blame(&mut self, blame: Ruling, shared: &mut Shared) {
        if let Subject::Mistake(drill) = &mut self.subject {
            (drill.blame, drill.awaits_blame) = (Some(blame), false);
            self.keep_score(shared);
        }
    }

    /// Ends each action. A lesson's crop never shrinks, or it would move under a finger.
    pub(in crate::store) fn widen_crop(&mut self, cursor: Point) {
        if let Subject::Lesson(tutor) = &mut self.subject {
            for point in self.exercise.points().into_iter().chain([cursor]) {
                if !tutor.crop().holds(point) {
                    tutor.beyond.push(point);
                }
            }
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
            Subject::Mistake(drill) => {
                let (setting, mut words) = (drill.setting(), exercise.goal());
                words.played = setting.played;
                words.after(setting.to_string())
            }
            Subject::Finding(_) | Subject::Puzzle(_) => exercise.goal(),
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
            Subject::Mistake(drill) => {
                let exercise = &mut self.exercise;
                if let Some(is_clean) = exercise.outcome() {
                    let (id, day) = (drill.mistake.id, shared.learning.day);
                    shared.notebook.note_a_try(id, is_clean, day);
                }
                let is_over = exercise.is_solved() || exercise.is_revealed();
                if let Some(reason) = drill.reason(exercise).filter(|_| is_over) {
                    // Only a solution has moves to be heard first.
                    let before = shared.said.take().filter(|_| exercise.is_revealed());
                    shared.say(sentences!(before, reason.spoken()));
                    exercise.feedback = Some(reason);
                }
            }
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
        let task = words::task(self.exercise.challenge());
        match &self.subject {
            Subject::Lesson(tutor) => tutor.task().spoken(),
            Subject::Mistake(drill) => sentences!(drill.setting().to_string(), task),
            Subject::Finding(_) | Subject::Puzzle(_) => task,
        }
    }

    fn finding(&self) -> Option<&Finding> {
        match &self.subject {
            Subject::Finding(finding) => Some(finding),
            Subject::Puzzle(_) | Subject::Lesson(_) | Subject::Mistake(_) => None,
        }
    }

    fn tutor(&self) -> Option<&Tutor> {
        match &self.subject {
            Subject::Lesson(tutor) => Some(tutor),
            Subject::Finding(_) | Subject::Puzzle(_) | Subject::Mistake(_) => None,
        }
    }
}

impl Behaviour for Solving {
    fn tab(&self) -> Tab {
        match self.subject {
            Subject::Finding(_) => Tab::Analyse,
            Subject::Puzzle(_) | Subject::Lesson(_) | Subject::Mistake(_) => Tab::Learn,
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
        // Black's own turn has them anyway. White is taught to aim at them.
        let position = self.exercise.position();
        if position.turn() == Stone::White && !position.is_over() {
            marks.extend(marks::forbidden(position));
        }
        if let Some(point) = self.exercise.hint.point() {
            marks.retain(|mark| *mark != Mark::Named(point));
            marks.push(Mark::Hint(point));
        }
        marks
    }

    fn crop(&self) -> Crop {
        self.tutor().map_or(Crop::WHOLE, Tutor::crop)
    }

    fn ask(&self, Shared { requests, .. }: &mut Shared) {
        requests.ask_or_cancel(Purpose::Ruling, self.exercise.ruling_job());
        requests.ask_or_cancel(Purpose::Hint, self.exercise.hint_job());
        let blame = self
            .drill()
            .and_then(|it| it.job(self.exercise.challenge()));
        requests.ask_or_cancel(Purpose::Blame, blame);
    }

    fn do_without(&mut self, purpose: Purpose, shared: &mut Shared) {
        if let (Purpose::Blame, Subject::Mistake(drill)) = (purpose, &mut self.subject) {
            drill.awaits_blame = false;
        } else if purpose == Purpose::Hint {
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
        if self.drill().is_some_and(|it| it.is_saved_by(&ruling)) {
            let words = t!(solution_is_better, point = attempt).into();
            return self.settle(attempt, Verdict::Solved, words, shared);
        }
        // A mistake asks only for a move about as good as the best.
        let is_good_enough = ruling.reason == Reason::LooksWon
            && (self.finding().is_some() || self.drill().is_some());
        let verdict = if is_good_enough {
            Verdict::Solved
        } else {
            ruling.verdict()
        };
        let own = self
            .tutor()
            .and_then(|tutor| tutor.feedback(&self.exercise, &verdict, ruling.cause.as_ref()));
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
        let known =
            (self.finding().map(|it| &it.ruling)).or(self.drill().and_then(|it| it.blame.as_ref()));
        let known = known.filter(|it| it.attempt == point && !self.exercise.has_progress());
        if let (Some(_), Some(ruling)) = (self.exercise.pending(), known) {
            self.hear_ruling(ruling.clone(), shared);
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
