//! Reviewing the game: stepping through it, and through the lines that the coach found.

mod findings;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use findings::Findings;

use super::{Activity, Behaviour, Place, SolveAction, coach_failed};
use crate::{
    job::{Advice, Job},
    store::{Action, Line, Mark, Shared, Step, marks},
    text::{sentences, t},
};

#[derive(Clone, Debug)]
pub enum Reviewing {
    NoMoves,
    /// How far the coach has come, in percent.
    Waiting(u8),
    Ready(Box<Findings>),
}

/// Each takes a turning point's place in the review.
#[derive(Clone, Debug)]
pub enum ReviewAction {
    Select(usize),
    ShowLine(usize),
    TryAgain(usize),
}

impl Reviewing {
    pub(super) fn start(shared: &mut Shared) -> Self {
        let game = shared.session.game();
        if game.moves().is_empty() {
            shared.say(t!(nothing_to_review));
            Self::NoMoves
        } else if let Some((_, review)) = shared
            .last_review
            .clone()
            .filter(|(reviewed, _)| reviewed == game)
        {
            Self::open(Findings::new(review, shared), shared)
        } else {
            shared.say(t!(review_begun));
            Self::Waiting(0)
        }
    }

    fn open(findings: Findings, shared: &mut Shared) -> Self {
        let ready = t!(review_ready, count = findings.review.turning_points.len());
        shared.say(sentences([ready, findings.sentence(&shared.session)]));
        Self::Ready(Box::new(findings))
    }

    fn findings(&self) -> Option<&Findings> {
        match self {
            Self::Ready(findings) => Some(findings),
            _ => None,
        }
    }
}

impl Behaviour for Reviewing {
    fn reduce(&mut self, action: Action, shared: &mut Shared) -> Option<Activity> {
        match (action, &mut *self) {
            (Action::Place(_), _) => shared.say(t!(go_back_to_play)),
            (Action::Undo | Action::Solve(SolveAction::Retry | SolveAction::ShowSolution), _) => {
                shared.say(t!(go_back_first));
            }
            (Action::Redo, _) => shared.say(t!(nothing_to_redo)),
            (Action::Hint, _) => shared.say(t!(hint_elsewhere)),
            (Action::Leave, _) => return Some(self.place().leave_for(Place::Play, shared)),
            (action, Self::Ready(findings)) => return findings.reduce(action, shared),

            (Action::Advise(_, Advice::Progress(percent)), Self::Waiting(_)) => {
                *self = Self::Waiting(percent)
            }
            (Action::Advise(_, Advice::Review(review)), Self::Waiting(_)) => {
                let review = Rc::new(review);
                shared.last_review = Some((shared.session.game().clone(), review.clone()));
                *self = Self::open(Findings::new(review, shared), shared);
            }
            (Action::WorkerFailed(_), Self::Waiting(_)) => {
                coach_failed(shared);
                return Some(Activity::default());
            }
            (Action::View(_) | Action::Step(_), _) => shared.say(t!(nothing_to_step)),
            _ => {}
        }
        None
    }

    fn place(&self) -> Place {
        Place::Analyse
    }

    fn status(&self, shared: &Shared) -> String {
        match (self, self.line()) {
            (Self::NoMoves, _) => t!(no_game_yet),
            (Self::Waiting(_), _) => t!(reviewing),
            (_, Some(line)) => t!(line_from, number = line.start() + 1),
            _ if shared.session.game().is_over() => shared.session.status(),
            _ => t!(
                looking_back,
                number = shared.session.moves_shown(),
                total = shared.session.game().moves().len()
            ),
        }
    }

    fn refusal(&self, _: &Shared) -> Option<String> {
        Some(t!(go_back_to_play))
    }

    fn job(&self, shared: &Shared) -> Option<Job> {
        matches!(self, Self::Waiting(_)).then(|| Job::Review(shared.session.game().clone()))
    }

    fn can_step(&self, step: Step, Shared { session, .. }: &Shared) -> bool {
        match self.line() {
            Some(line) => line.can_step(step, session.position()),
            None => self.findings().is_some() && session.after(step) != session.moves_shown(),
        }
    }

    fn line(&self) -> Option<&Line> {
        self.findings()?.line()
    }

    fn marks(&self) -> Vec<Mark> {
        // A line has its own numbers, and may not hold the move that was played.
        let finding = self
            .findings()
            .and_then(Findings::current)
            .filter(|_| self.line().is_none());
        finding
            .map(|(_, turn)| marks::named_in(&turn.sentence))
            .unwrap_or_default()
    }
}
