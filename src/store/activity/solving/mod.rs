//! Solving a position: a puzzle, or a turning point tried again. The game waits untouched.

mod pace;
mod puzzles;
#[cfg(test)]
mod tests;

pub(in crate::store) use pace::Attempt;
pub use pace::Kind;
pub use puzzles::{Daily, PuzzleChoice, Puzzles};

use super::{Activity, Analysing, Behaviour, Exercise, Place};
use crate::{
    coach::{Challenge, Puzzle},
    job::Job,
    rules::Game,
    store::{Action, Line, Mark, NoticeArea, Shared, Step},
    text::{sentences, t},
};

#[derive(Clone, Debug)]
pub enum Solving {
    /// With the id that a link asks for.
    LoadingPuzzles(Option<u32>),
    Puzzles(Puzzles),
    TurningPoint(Box<Analysing>, Exercise),
}

#[derive(Clone, Debug)]
pub enum SolveAction {
    /// The puzzles, none if they could not be had, and today's number.
    PuzzlesLoaded(Vec<Puzzle>, u32),
    SetDay(u32),
    ChoosePuzzle(PuzzleChoice),
    Retry,
    ShowSolution,
}

impl Solving {
    pub(in crate::store) fn load(linked: Option<u32>, shared: &mut Shared) -> Activity {
        shared.bookmarks.is_on_puzzles = Some(true);
        Activity::Solving(Box::new(Self::LoadingPuzzles(linked)))
    }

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
            Self::LoadingPuzzles(_) => None,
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
            (Action::Solve(SolveAction::PuzzlesLoaded(all, day)), Self::LoadingPuzzles(linked)) => {
                let Some(puzzles) = Puzzles::open(all, day, *linked, shared) else {
                    shared.notify(NoticeArea::Game, t!(puzzles_failed));
                    return Some(Activity::default());
                };
                *self = Self::Puzzles(puzzles);
            }
            (Action::Place(_), Self::LoadingPuzzles(_)) => shared.say(t!(go_back_to_play)),
            (Action::Undo, Self::LoadingPuzzles(_)) => shared.say(t!(go_back_first)),
            (Action::Hint, Self::LoadingPuzzles(_)) => shared.say(t!(hint_elsewhere)),
            (_, Self::LoadingPuzzles(_)) => {}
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

    fn can_step(&self, step: Step, _: &Shared) -> bool {
        self.exercise()
            .is_some_and(|exercise| exercise.can_step(step))
    }

    fn get_ready_for_a_move(&mut self) {
        if let Self::Puzzles(Puzzles { exercise, .. }) | Self::TurningPoint(_, exercise) = self {
            exercise.take_back_failure();
        }
    }

    fn marks(&self, _: &Shared) -> Vec<Mark> {
        self.exercise()
            .map(|exercise| exercise.marks(&exercise.sentence()))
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
