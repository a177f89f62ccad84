//! Hints, reviews and puzzles. Only [`Coach`] searches; its answers carry their own wording.
//! `docs/coach.md` says what each kind of claim means.

mod challenge;
mod formation;
mod hint;
mod judge;
pub(crate) mod prover;
mod puzzle;
mod review;

pub use challenge::{Challenge, Goal};
pub use hint::Hint;
pub use judge::{Feedback, Ruling};
pub use puzzle::{Grade, Puzzle, PuzzleError, parse_puzzles, puzzle_of_the_day};
pub use review::{Review, Standing, TurningPoint};

/// The earlier name of [`Feedback`].
pub use Feedback as Judgement;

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
}
