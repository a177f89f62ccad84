//! Solving a position: a puzzle, or a turning point tried again. The game waits untouched.

mod exercise;
mod puzzles;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use exercise::Exercise;
pub use puzzles::{PuzzleChoice, Puzzles};

use super::{Activity, Behaviour, Reviewing, back_to_the_game};
use crate::{
    coach::{Challenge, Puzzle, Review},
    job::Job,
    rules::Game,
    store::{Action, Line, NoticeArea, Shared},
    text::t,
};

#[derive(Clone, Debug)]
pub enum Solving {
    LoadingPuzzles,
    Puzzles(Puzzles),
    TurningPoint(Rc<Review>, Exercise),
}

#[derive(Clone, Debug)]
pub enum SolveAction {
    OpenPuzzles,
    /// The puzzles, none if they could not be had, and today's number.
    PuzzlesLoaded(Vec<Puzzle>, u32),
    ChoosePuzzle(PuzzleChoice),
    Retry,
    ShowSolution,
}

impl Solving {
    pub(super) fn open_puzzles(shared: &mut Shared) -> Activity {
        shared.notice = None;
        Activity::Solving(Box::new(Self::LoadingPuzzles))
    }

    pub(super) fn try_again(
        review: Rc<Review>,
        challenge: Challenge,
        shared: &mut Shared,
    ) -> Activity {
        shared.say(challenge.task.clone());
        Activity::Solving(Box::new(Self::TurningPoint(
            review,
            Exercise::new(challenge),
        )))
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Self::LoadingPuzzles => None,
            Self::Puzzles(Puzzles { exercise, .. }) | Self::TurningPoint(_, exercise) => {
                Some(exercise)
            }
        }
    }
}

impl Behaviour for Solving {
    fn reduce(&mut self, action: Action, shared: &mut Shared) -> Option<Activity> {
        match (action, &mut *self) {
            (Action::Leave, Self::TurningPoint(review, _)) => {
                shared.say(t!(back_in_review));
                return Some(Activity::Reviewing(Reviewing::of(review.clone())));
            }
            (Action::Leave, _) => return back_to_the_game(shared),
            (Action::View(_), _) => shared.say(t!(nothing_to_step)),
            (Action::Redo, _) => shared.say(t!(nothing_to_redo)),
            (Action::Hint, _) => shared.say(t!(hint_elsewhere)),

            (Action::Solve(SolveAction::PuzzlesLoaded(all, day)), Self::LoadingPuzzles) => {
                let Some(puzzles) = Puzzles::new(all, day, &shared.solved) else {
                    shared.notify(NoticeArea::Game, t!(puzzles_failed));
                    return Some(Activity::default());
                };
                shared.say(puzzles.introduction(&shared.solved));
                *self = Self::Puzzles(puzzles);
            }
            (Action::Place(_), Self::LoadingPuzzles) => shared.say(t!(go_back_to_play)),
            (Action::Undo, Self::LoadingPuzzles) => shared.say(t!(go_back_first)),
            (_, Self::LoadingPuzzles) => {}
            (action, Self::Puzzles(puzzles)) => puzzles.reduce(action, shared),
            (action, Self::TurningPoint(_, exercise)) => exercise.reduce(action, shared),
        }
        None
    }

    fn status(&self, _: &Shared) -> String {
        self.exercise()
            .map_or_else(|| t!(loading), Exercise::status)
    }

    fn refusal(&self, _: &Shared) -> Option<String> {
        self.exercise()
            .map_or_else(|| Some(t!(go_back_to_play)), Exercise::refusal)
    }

    fn job(&self, _: &Shared) -> Option<Job> {
        self.exercise()?.job()
    }

    fn position<'a>(&'a self, shared: &'a Shared) -> &'a Game {
        self.exercise()
            .map_or(shared.session.position(), Exercise::position)
    }

    fn line(&self) -> Option<&Line> {
        self.exercise()?.line()
    }
}
