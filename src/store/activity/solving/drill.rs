//! One of the player's own mistakes, set again.

use super::Exercise;
use crate::{
    coach::{Challenge, Reason, Ruling},
    job::Job,
    rules::Point,
    store::Mistake,
    text::{sentences, t},
    words::Explanation,
};

#[derive(Clone, Debug)]
pub struct Drill {
    /// As it was when it was set.
    pub mistake: Mistake,
    /// The move of the game, turned as the position is.
    pub(super) played: Point,
    pub(super) is_turned: bool,
    /// How many of the day's set came before it, and how many that has. `None` if it is an extra.
    pub place: Option<(usize, usize)>,
    /// The coach's reason. It is not stored, and so is asked for as the exercise opens.
    pub(super) blame: Option<Ruling>,
    pub(super) awaits_blame: bool,
}

impl Drill {
    /// "Against Casual 2, you played D5."
    pub(super) fn setting(&self) -> Explanation {
        let point = self.played;
        let mut words = Explanation::from(match self.mistake.opponent.name() {
            _ if self.is_turned => t!(mistake_played_turned, point),
            Some(name) => t!(mistake_played_against, name, point),
            None => t!(mistake_played, point),
        });
        words.played = Some(point);
        words
    }

    pub(super) fn job(
        &self,
        Challenge {
            position, solution, ..
        }: &Challenge,
    ) -> Option<Job> {
        let better = *solution.first().filter(|_| self.awaits_blame)?;
        Some(Job::Blame(position.clone(), self.played, better))
    }

    /// Whether the game's move lost by force, and this one, though not the best, does not.
    pub(super) fn is_saved_by(&self, ruling: &Ruling) -> bool {
        let lost = matches!(
            self.blame,
            Some(Ruling {
                reason: Reason::Loses(_),
                ..
            })
        );
        lost && matches!(
            ruling.reason,
            Reason::LooksWorse {
                looks_lost: false,
                ..
            }
        )
    }

    /// What was wrong with the move of the game.
    pub(super) fn reason(&self, exercise: &Exercise) -> Option<Explanation> {
        let own = exercise
            .attempts()
            .first()
            .map(|point| t!(solution_is_better, point));
        let first = sentences!(own, t!(mistake_in_the_game));
        let mut words = Explanation::from(self.blame.as_ref()?).after(first);
        words.played = (words.played).filter(|&point| exercise.position().board()[point].is_none());
        Some(words)
    }
}
