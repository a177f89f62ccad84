//! Hints, reviews, rulings and puzzles. The answers are facts, which `words` explains to the player.
//! `docs/developing/coach.md` says what each kind of claim means.

#[cfg(any(test, feature = "worker", feature = "lab"))]
pub(crate) mod analyser;
mod assessment;
mod caption;
mod cause;
mod challenge;
mod comparison;
mod defence;
mod diagnosis;
mod figure;
mod formation;
mod hint;
mod judge;
pub mod lesson;
mod opinion;
mod problem;
pub(crate) mod prover;
mod puzzle;
mod review;
mod ruling;
mod topic;
mod win;

pub use caption::{Caption, Deed};
pub use cause::{Cause, Fact};
#[cfg(any(feature = "page", feature = "lab"))]
pub(crate) use challenge::HOLD_DEPTH;
#[cfg(feature = "lab")]
pub(crate) use challenge::attacker_moves;
pub use challenge::{Challenge, Goal};
pub(crate) use diagnosis::merit;
pub use figure::{Band, Figure};
pub use formation::{Formation, FormationKind};
pub use hint::{Defence, Hint, Idea};
pub use opinion::{Candidate, Opinion, Prospect, Thinking};
pub use puzzle::{Grade, Puzzle, PuzzleError, of_the_day, parse_puzzles};
#[cfg(feature = "lab")]
pub(crate) use review::SEARCH_NODES;
pub use review::{Finding, GoodMove, Outlook, Review, Reviewer, Severity, Standing, Story};
pub use ruling::{Reason, Ruling, Verdict};
pub use topic::Topic;
#[cfg(feature = "prerender")]
pub(crate) use win::is_all_fours;
pub use win::{Tactic, Win};

use crate::rules::{Game, Point, Stone};
use prover::Prover;

/// Keep one and reuse it: it holds the searches' memory. No answer depends on an earlier one.
#[derive(Default)]
pub struct Coach {
    prover: Prover,
}

impl Coach {
    pub fn new() -> Self {
        Self::default()
    }

    /// One that calls `heartbeat` as it works, so that slow is not taken for dead.
    pub fn with_heartbeat(heartbeat: fn()) -> Self {
        let mut coach = Self::new();
        coach.prover.heartbeat = Some(heartbeat);
        coach
    }

    /// For the side to move, or `None` once the game is over.
    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        hint::hint(&mut self.prover, game)
    }

    /// A hint that leads to the challenge's own solution, if it has one.
    pub fn clue(&mut self, challenge: &Challenge) -> Option<Hint> {
        hint::clue(&mut self.prover, challenge)
    }

    /// What there is to find in any position, unless the game is over.
    pub fn pose(&mut self, position: &Game) -> Option<Challenge> {
        problem::pose(&mut self.prover, position)
    }

    /// Rules on `attempt` by the side to move.
    pub fn judge(&mut self, position: &Game, goal: Goal, attempt: Point) -> Ruling {
        judge::judge(&mut self.prover, position, goal, attempt)
    }

    /// "Why not here?" `None` if the side to move cannot play `point`.
    pub fn question(&mut self, position: &Game, point: Point) -> Option<Ruling> {
        comparison::question(&mut self.prover, position, point)
    }

    /// Why `played` was a mistake, beside `better`. `None` if either cannot be played.
    pub fn blame(&mut self, position: &Game, played: Point, better: Point) -> Option<Ruling> {
        comparison::blame(&mut self.prover, position, played, better)
    }

    /// All at once, for `player` or else for the loser.
    pub fn review(&mut self, game: &Game, player: Option<Stone>) -> Review {
        self.complete(Reviewer::new(game.clone(), player))
    }

    /// Does every slice of a review.
    pub fn complete(&mut self, mut reviewer: Reviewer) -> Review {
        loop {
            if let Some(review) = self.carry_on(&mut reviewer).filter(Review::is_complete) {
                return review;
            }
        }
    }

    /// Does one slice of a review, and gives as much of it as is fit to show.
    pub fn carry_on(&mut self, reviewer: &mut Reviewer) -> Option<Review> {
        reviewer.work(&mut self.prover)
    }
}
