//! Running averages about moves, which is how the search learns as it goes.

use std::ops::{Index, IndexMut};

use super::scrambled;
use crate::engine::{network::UNIT, position::Position, square::Square, tables::filled_with};

const LOCAL_SLOTS: usize = 1 << 15;

#[derive(Clone, Copy)]
pub(super) struct Average(i16);

impl Average {
    pub const BLANK: Self = Self(0);
    /// The most that it can be, either way.
    pub const LIMIT: i32 = 8 * UNIT;

    pub fn value(self) -> i32 {
        self.0.into()
    }

    /// Goes all the way to `target` if `step` is the limit.
    pub fn approach(&mut self, target: i32, step: i32) {
        let gap = target.clamp(-Self::LIMIT, Self::LIMIT) - self.value();
        self.0 += (gap * step.clamp(0, Self::LIMIT) / Self::LIMIT) as i16;
    }
}

/// An average for each point, side to move, and state of the point's four lines. They share slots.
pub(super) struct LocalAverages(Box<[Average; LOCAL_SLOTS]>);

impl Default for LocalAverages {
    fn default() -> Self {
        Self(filled_with(Average::BLANK))
    }
}

impl LocalAverages {
    pub fn clear(&mut self) {
        self.0.fill(Average::BLANK);
    }
}

#[inline(always)]
fn slot(position: &Position, square: Square) -> usize {
    let [a, b, c, d] = position.keys(square).map(|key| key.index() as u64);
    let point = (2 * square.index() + position.turn() as usize) as u64;
    let hash = scrambled(a ^ b << 13 ^ c << 26 ^ d << 39 ^ point << 54);
    (hash >> (u64::BITS - LOCAL_SLOTS.ilog2())) as usize
}

impl Index<(&Position, Square)> for LocalAverages {
    type Output = Average;

    #[inline(always)]
    fn index(&self, (position, square): (&Position, Square)) -> &Average {
        &self.0[slot(position, square)]
    }
}

impl IndexMut<(&Position, Square)> for LocalAverages {
    fn index_mut(&mut self, (position, square): (&Position, Square)) -> &mut Average {
        &mut self.0[slot(position, square)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_moves_towards_its_target_and_never_past_it_or_the_limit() {
        let (mut average, mut rng) = (Average::BLANK, fastrand::Rng::with_seed(1));
        for _ in 0..10_000 {
            let (before, target) = (average.value(), rng.i32(-60_000..60_000) >> rng.u8(..10));
            average.approach(target, rng.i32(-100..2 * Average::LIMIT));
            assert!((before.min(target)..=before.max(target)).contains(&average.value()));
            assert!(average.value().abs() <= Average::LIMIT);
        }
        average.approach(-7, Average::LIMIT);
        assert_eq!(average.value(), -7);
    }
}
