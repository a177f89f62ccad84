//! Solving a position: a puzzle, or a turning point tried again. The game waits untouched.

mod exercise;
mod puzzles;
#[cfg(test)]
mod tests;

pub use exercise::Exercise;
pub use puzzles::{PuzzleChoice, Puzzles};

use super::{Activity, Analysing, Behaviour, Place};
use crate::{
    coach::{Challenge, Puzzle},
    job::Job,
    rules::Game,
    store::{Action, Line, Mark, NoticeArea, Shared, Step, marks},
    text::{sentences, t},
};

#[derive(Clone, Debug)]
pub enum Solving {
    LoadingPuzzles,
    Puzzles(Puzzles),
    TurningPoint(Box<Analysing>, Exercise),
}

#[derive(Clone, Debug)]
pub enum SolveAction {
    /// The puzzles, none if they could not be had, and today's number.
    PuzzlesLoaded(Vec<Puzzle>, u32),
    ChoosePuzzle(PuzzleChoice),
    Retry,
    ShowSolution,
}

impl Solving {
    pub(super) fn try_again(
        analysing: Analysing,
        challenge: Challenge,
        shared: &mut Shared,
    ) -> Activity {
        shared.say(challenge.task.clone());
        Activity::Solving(Box::new(Self::TurningPoint(
            Box::new(analysing),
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
            (Action::Leave, Self::TurningPoint(analysing, _)) => {
                let finding = analysing.finding().map(|(_, turn)| turn.sentence.clone());
                shared.say(sentences([t!(back_in_review)].into_iter().chain(finding)));
                return Some(Activity::Analysing(analysing.clone()));
            }
            (Action::Leave, _) => return Some(Place::Learn.leave_for(Place::Play, shared)),
            (Action::Redo, _) => shared.say(t!(nothing_to_redo)),
            (Action::Hint, _) => shared.say(t!(hint_elsewhere)),

            (Action::Solve(SolveAction::PuzzlesLoaded(all, day)), Self::LoadingPuzzles) => {
                let Some(puzzles) = Puzzles::new(all, day, shared) else {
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

    fn place(&self) -> Place {
        match self {
            Self::TurningPoint(..) => Place::Analyse,
            _ => Place::Learn,
        }
    }

    fn can_step(&self, step: Step, shared: &Shared) -> bool {
        self.line()
            .is_some_and(|line| line.can_step(step, self.position(shared)))
    }

    fn get_ready_for_a_move(&mut self) {
        if let Self::Puzzles(Puzzles { exercise, .. }) | Self::TurningPoint(_, exercise) = self {
            exercise.take_back_failure();
        }
    }

    fn marks(&self, _: &Shared) -> Vec<Mark> {
        self.exercise()
            .map(|exercise| marks::named_in(exercise.verdict()))
            .unwrap_or_default()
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
