//! Hints, reviews and puzzles. Only [`Coach`] searches; its answers carry their own wording.
//! `docs/coach.md` says what each kind of claim means.

#[cfg(any(test, feature = "worker", feature = "lab"))]
pub(crate) mod analyser;
mod challenge;
mod defence;
pub(crate) mod formation;
pub(crate) mod fouls;
mod hint;
mod judge;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub(crate) mod lesson;
mod opinion;
pub(crate) mod prover;
mod puzzle;
mod review;
pub(crate) mod tactic;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
mod topic;

#[cfg(feature = "page")]
pub(crate) use challenge::HOLD_DEPTH;
#[cfg(feature = "lab")]
pub(crate) use challenge::attacker_moves;
pub use challenge::{Challenge, Goal};
pub use hint::Hint;
pub use judge::{Feedback, Ruling};
pub(crate) use opinion::{Candidate, Opinion, Progress, Prospect};
pub use puzzle::{Grade, Puzzle, PuzzleError, of_the_day, parse_puzzles};
pub use review::{Review, Standing, TurningPoint};
pub(crate) use topic::Topic;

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
    #[cfg(feature = "worker")]
    pub(crate) fn with_heartbeat(heartbeat: fn()) -> Self {
        let mut coach = Self::new();
        coach.prover.heartbeat = Some(heartbeat);
        coach
    }
}
