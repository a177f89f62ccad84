//! What the board's own actions do in an exercise.

use std::rc::Rc;

use super::{Blame, Solving, Subject, Tutor};
use crate::store::activity::{Behaviour, hint::HintStep};
use crate::{
    coach::{Hint, Reason, Ruling, Verdict},
    job::Purpose,
    rules::{Crop, Game, Point, Stone},
    store::{Line, Mark, Shared, Step, Tab, marks},
    text::t,
};

impl Behaviour for Solving {
    fn tab(&self) -> Tab {
        match self.subject {
            Subject::Finding(_) => Tab::Analyse,
            Subject::Puzzle(_) | Subject::Lesson(_) | Subject::Mistake(_) | Subject::Problem => {
                Tab::Learn
            }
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

    fn crop(&self) -> Option<Crop> {
        self.tutor()?.crop()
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
            drill.blame = Blame::Unknown;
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

    fn hear_ruling(&mut self, ruling: Rc<Ruling>, shared: &mut Shared) {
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
            own.unwrap_or_else(|| (&*ruling).into()),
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
            (self.finding().map(|it| &it.ruling)).or(self.drill().and_then(|it| it.ruling()));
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
                    super::tutor::told(&part.hint),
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
