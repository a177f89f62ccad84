//! Reviewing the game: stepping through it, and through the lines that the coach found.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::{Activity, Behaviour, SolveAction, Solving, back_to_the_game, coach_failed};
use crate::{
    coach::Review,
    job::{Advice, Job},
    store::{Action, Line, Shared, describe},
    text::{sentences, t},
};

#[derive(Clone, Debug)]
pub enum Reviewing {
    /// How far the coach has come, in percent.
    Waiting(u8),
    Ready(Box<Findings>),
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub review: Rc<Review>,
    /// The line on the board, with its turning point's place in the review.
    pub shown: Option<(usize, Line)>,
}

#[derive(Clone, Debug)]
pub enum ReviewAction {
    Start,
    /// These two take a turning point's place in the review.
    ShowLine(usize),
    TryAgain(usize),
}

impl Reviewing {
    pub(super) fn start(shared: &mut Shared) -> Activity {
        shared.notice = None;
        shared.say(t!(review_begun));
        Activity::Reviewing(Self::Waiting(0))
    }

    pub(super) fn of(review: Rc<Review>) -> Self {
        Self::Ready(Box::new(Findings {
            review,
            shown: None,
        }))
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
            (action, Self::Ready(findings)) => return findings.reduce(action, shared),

            (Action::Advise(_, Advice::Progress(percent)), _) => *self = Self::Waiting(percent),
            (Action::Advise(_, Advice::Review(review)), _) => {
                let ready = t!(review_ready, count = review.turning_points.len());
                shared.say(sentences([ready, review.summary.clone()]));
                *self = Self::of(Rc::new(review));
            }
            (Action::WorkerFailed(_), _) => {
                coach_failed(shared);
                return Some(Activity::default());
            }
            (Action::View(_), _) => shared.say(t!(nothing_to_step)),
            (Action::Leave, _) => return back_to_the_game(shared),
            _ => {}
        }
        None
    }

    fn status(&self, shared: &Shared) -> String {
        match (self, self.line()) {
            (Self::Waiting(_), _) => t!(reviewing),
            (_, Some(line)) => t!(line_from, number = line.start() + 1),
            (_, None) => shared.session.status(),
        }
    }

    fn refusal(&self, _: &Shared) -> Option<String> {
        Some(t!(go_back_to_play))
    }

    fn job(&self, shared: &Shared) -> Option<Job> {
        matches!(self, Self::Waiting(_)).then(|| Job::Review(shared.session.game().clone()))
    }

    fn line(&self) -> Option<&Line> {
        match self {
            Self::Waiting(_) => None,
            Self::Ready(findings) => findings.shown.as_ref().map(|(_, line)| line),
        }
    }
}

impl Findings {
    fn reduce(&mut self, action: Action, shared: &mut Shared) -> Option<Activity> {
        match action {
            Action::View(moves) => {
                self.shown = None;
                shared.session.view(moves);
                shared.say(describe::step(&shared.session));
            }
            Action::Review(ReviewAction::ShowLine(place)) => {
                let turn = self.review.turning_points.get(place)?;
                match shared.session.branch(turn.line_after, &turn.line) {
                    Ok(line) => shared.say(self.shown.insert((place, line)).1.words()),
                    Err(_) => coach_failed(shared),
                }
            }
            Action::AdvanceLine => shared.session.advance(&mut self.shown.as_mut()?.1),
            Action::Review(ReviewAction::TryAgain(place)) => {
                let challenge = self.review.turning_points.get(place)?.challenge.clone()?;
                if let Some((_, line)) = &self.shown {
                    shared.session.view(line.start());
                }
                return Some(Solving::try_again(self.review.clone(), challenge, shared));
            }
            Action::Leave => {
                shared.session.view(usize::MAX);
                return back_to_the_game(shared);
            }
            _ => {}
        }
        None
    }
}
