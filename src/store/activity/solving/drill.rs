//! One of the player's own mistakes, set again.

use std::rc::Rc;

use super::Exercise;
use crate::{
    coach::{Challenge, Reason, Ruling},
    job::Job,
    rules::Point,
    store::{Mistake, Shared},
    text::{sentences, t},
    words::Explanation,
};

#[derive(Clone, Debug)]
pub struct Drill {
    /// As it was when it was set.
    pub mistake: Mistake,
    /// The move of the game, turned as the position is.
    played: Point,
    is_turned: bool,
    /// How many of the day's set came before it, and how many that has. `None` if it is an extra.
    pub place: Option<(usize, usize)>,
    pub(super) blame: Blame,
}

/// The coach's reason. It is not stored, and so is asked for as the exercise opens.
#[derive(Clone, Debug)]
pub(super) enum Blame {
    Awaited,
    Known(Rc<Ruling>),
    /// The coach has failed.
    Unknown,
}

impl Drill {
    /// With what it asks today. `None` if there is no such mistake. One that is damaged is dismissed.
    pub(super) fn open(id: u32, shared: &mut Shared) -> Option<(Self, Challenge)> {
        let (notebook, day) = (&mut shared.notebook, shared.learning.day);
        let mistake = notebook.get(id)?.clone();
        let Some((challenge, played)) = mistake.as_set_on(day) else {
            notebook.dismiss(id, true);
            return None;
        };
        let (done, due) = (notebook.tried_on(day), notebook.due(day));
        let drill = Self {
            place: (due.iter().any(|it| it.id == id)).then_some((done, done + due.len())),
            is_turned: mistake.is_turned_on(day),
            mistake,
            played,
            blame: Blame::Awaited,
        };
        Some((drill, challenge))
    }

    /// "Against Casual 2, you played D5."
    pub(super) fn setting(&self) -> String {
        let point = self.played;
        match self.mistake.opponent.name() {
            _ if self.is_turned => t!(mistake_played_turned, point),
            Some(name) => t!(mistake_played_against, name, point),
            None => t!(mistake_played, point),
        }
    }

    pub(super) fn task(&self, exercise: &Exercise) -> Explanation {
        let mut words = exercise.goal().after(self.setting());
        words.played = Some(self.played);
        words
    }

    /// The coach's, on the move of the game.
    pub(super) fn ruling(&self) -> Option<&Rc<Ruling>> {
        match &self.blame {
            Blame::Known(ruling) => Some(ruling),
            Blame::Awaited | Blame::Unknown => None,
        }
    }

    /// Notes the try, and gives the reason once the exercise is over.
    pub(super) fn keep_score(&self, exercise: &mut Exercise, shared: &mut Shared) {
        if let Some(is_clean) = exercise.outcome() {
            (shared.notebook).note_a_try(self.mistake.id, is_clean, shared.learning.day);
        }
        let is_over = exercise.is_solved() || exercise.is_revealed();
        if let Some(reason) = self.reason(exercise).filter(|_| is_over) {
            // Only a solution has moves to be heard first.
            let before = shared.said.take().filter(|_| exercise.is_revealed());
            shared.say(sentences!(before, reason.spoken()));
            exercise.feedback = Some(reason);
        }
    }

    pub(super) fn job(
        &self,
        Challenge {
            position, solution, ..
        }: &Challenge,
    ) -> Option<Job> {
        let better = *solution
            .first()
            .filter(|_| matches!(self.blame, Blame::Awaited))?;
        Some(Job::Blame(position.clone(), self.played, better))
    }

    /// Whether the game's move lost by force, and this one, though not the best, does not.
    pub(super) fn is_saved_by(&self, ruling: &Ruling) -> bool {
        let lost = self
            .ruling()
            .is_some_and(|it| matches!(it.reason, Reason::Loses(_)));
        lost && matches!(
            ruling.reason,
            Reason::LooksWorse {
                looks_lost: false,
                ..
            }
        )
    }

    /// What was wrong with the move of the game.
    fn reason(&self, exercise: &Exercise) -> Option<Explanation> {
        let own = exercise
            .attempts()
            .first()
            .map(|point| t!(solution_is_better, point));
        let first = sentences!(own, t!(mistake_in_the_game));
        let mut words = Explanation::from(self.ruling()?.as_ref()).after(first);
        words.played = (words.played).filter(|&point| exercise.position().board()[point].is_none());
        Some(words)
    }
}
