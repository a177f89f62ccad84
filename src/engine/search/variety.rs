//! Variety at the root. Black wins freestyle by force, so a player who won once could otherwise
//! win for ever with the same moves.

use super::{Score, Search};
use crate::engine::network::UNIT;
use crate::engine::square::Square;

/// A side that stands this badly uses all its leeway.
const BEHIND: i32 = UNIT;

impl Search<'_> {
    /// A game can only be learned by heart against a side that is losing it, and that side has the
    /// least to give away. One that stands even or better gets none.
    pub(super) fn leeway(&self) -> i32 {
        self.limits.variety * i32::from(-self.score.0).clamp(0, BEHIND) / BEHIND
    }

    /// What this search adds to the score of a move at the root, and of no other.
    pub(super) fn markdown(&self, square: Square) -> i32 {
        if self.ply > 0 || self.limits.variety == 0 {
            return 0;
        }
        // To wander off, a move must beat the unluckiest near one by the whole leeway.
        if self.wanders(square) {
            return -2 * self.limits.variety;
        }
        let seed = self.limits.seed ^ self.position.hash_after(square);
        // Never more than nothing, so that the chances that are reported do not flatter.
        -fastrand::Rng::with_seed(seed).i32(0..=self.limits.variety)
    }

    /// Whether a search with leeway would be playing away from every stone.
    pub(super) fn wanders(&self, square: Square) -> bool {
        let stones = self.position.moves();
        self.limits.variety > 0
            && !stones.is_empty()
            && stones.iter().all(|stone| stone.distance(square) > 2)
    }
}

impl Score {
    /// A win or a loss stays as it is.
    pub(super) fn nudged(self, by: i32) -> Self {
        if self.is_decided() { self } else { self + by }
    }
}
