//! The reducer's part for lessons.

use std::rc::Rc;

use super::{Exercise, Lesson, Line, PuzzleChoice, Puzzles};
use crate::{
    coach::{Judgement, Puzzle, Review},
    job::Advice,
    rules::count,
    store::{Spot, State},
};

#[derive(Clone, Debug)]
pub enum LessonAction {
    Review,
    /// These two take a turning point's place in the review.
    ShowLine(usize),
    TryAgain(usize),
    OpenPuzzles,
    /// The puzzles, none if they could not be had, and today's number.
    PuzzlesLoaded(Vec<Puzzle>, u32),
    ChoosePuzzle(PuzzleChoice),
    Retry,
    ShowSolution,
    /// The line on the board gains its next stone.
    AdvanceLine,
    /// From Try again to its review, and from anything else to the game.
    Back,
}

impl State {
    pub(in crate::store) fn teach(&mut self, action: LessonAction) {
        match (action, &mut self.lesson) {
            (LessonAction::Review, None) => {
                self.lesson = Some(Lesson::Reviewing(0));
                self.notice = None;
                self.say("Reviewing the game.");
            }
            (LessonAction::ShowLine(place), Some(Lesson::Review(review, shown))) => {
                let Some(turn) = review.turning_points.get(place) else {
                    return;
                };
                self.session.view(turn.line_after);
                let line = Line::new(
                    self.session.game().after(turn.line_after),
                    turn.line.clone(),
                );
                let words = line.words();
                *shown = Some((place, line));
                self.say(words);
            }
            (LessonAction::TryAgain(place), Some(Lesson::Review(review, _))) => {
                let Some(challenge) = review
                    .turning_points
                    .get(place)
                    .and_then(|turn| turn.challenge.clone())
                else {
                    return;
                };
                let task = challenge.task.clone();
                self.lesson = Some(Lesson::Retrying(review.clone(), Exercise::new(challenge)));
                self.say(task);
            }
            (LessonAction::OpenPuzzles, None) => {
                self.lesson = Some(Lesson::LoadingPuzzles);
                self.notice = None;
            }
            (LessonAction::PuzzlesLoaded(all, day), Some(Lesson::LoadingPuzzles)) => {
                self.lesson = Puzzles::new(all, day, &self.solved).map(Lesson::Puzzles);
                self.introduce_puzzle();
            }
            (LessonAction::ChoosePuzzle(choice), Some(Lesson::Puzzles(puzzles))) => {
                puzzles.choose(choice, &self.solved);
                self.introduce_puzzle();
            }
            (LessonAction::Retry, _) => self.exercise_step(Exercise::retry),
            (LessonAction::ShowSolution, _) => self.exercise_step(Exercise::reveal),
            (LessonAction::AdvanceLine, Some(Lesson::Review(_, Some((_, line))))) => line.advance(),
            (LessonAction::AdvanceLine, Some(lesson)) => lesson
                .exercise_mut()
                .into_iter()
                .for_each(Exercise::advance_line),
            (LessonAction::Back, Some(Lesson::Retrying(review, _))) => {
                self.lesson = Some(Lesson::Review(review.clone(), None));
                self.say("Back in the review.");
            }
            (LessonAction::Back, Some(_)) => self.leave_lesson(),
            _ => {}
        }
    }

    pub(in crate::store) fn take_advice(&mut self, advice: Advice) {
        match advice {
            Advice::Hint(hint) => self.give_hint(hint),
            Advice::Progress(percent) => self.lesson = Some(Lesson::Reviewing(percent)),
            Advice::Review(review) => self.open_review(review),
            Advice::Judgement(judgement) => self.take_judgement(judgement),
        }
    }

    /// Runs a step of the exercise on the board and announces what comes of it.
    pub(in crate::store) fn exercise_step(&mut self, step: impl FnOnce(&mut Exercise) -> String) {
        let outcome = self
            .lesson
            .as_mut()
            .and_then(Lesson::exercise_mut)
            .map(step);
        self.say(outcome.unwrap_or_else(|| "Go back to the game first.".into()));
    }

    fn leave_lesson(&mut self) {
        if let Some(Lesson::Review(..)) = self.lesson.take() {
            self.session.view(usize::MAX);
        }
        self.say(format!("Back in the game. {}.", self.status()));
    }

    fn open_review(&mut self, review: Review) {
        let turns = count(review.turning_points.len(), "turning point");
        self.say(format!(
            "The review is ready, with {turns}. {}",
            review.summary
        ));
        self.lesson = Some(Lesson::Review(Rc::new(review), None));
    }

    fn take_judgement(&mut self, judgement: Judgement) {
        self.exercise_step(|exercise| exercise.judge(judgement));
        if let Some(Lesson::Puzzles(puzzles)) = &self.lesson
            && puzzles.exercise.is_solved()
            && !self.solved.contains(&puzzles.current().id)
        {
            self.solved.push(puzzles.current().id);
        }
    }

    fn introduce_puzzle(&mut self) {
        match &self.lesson {
            Some(Lesson::Puzzles(puzzles)) => self.say(format!(
                "{}. {}",
                puzzles.title(&self.solved),
                puzzles.exercise.task()
            )),
            _ => self.notify(
                Spot::Game,
                "The puzzles could not be loaded. Check your connection and try again.",
            ),
        }
    }
}
