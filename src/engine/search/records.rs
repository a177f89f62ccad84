//! Running averages about moves, which is how the search learns as it goes.

use std::ops::{Index, IndexMut};

use super::scrambled;
use crate::engine::{network::UNIT, position::Position, square::Square, tables::filled_with};

const LOCAL_SLOTS: usize = 1 << 15;

#[derive(Clone, Copy)]
pub(super) struct Record(i16);

impl Record {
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

/// A record for each point, side to move, and state of the point's four lines. They share slots.
pub(super) struct LocalRecords(Box<[Record; LOCAL_SLOTS]>);

impl Default for LocalRecords {
    fn default() -> Self {
        Self(filled_with(Record::BLANK))
    }
}

impl LocalRecords {
    pub fn clear(&mut self) {
        self.0.fill(Record::BLANK);
    }
}

#[inline(always)]
fn slot(position: &Position, square: Square) -> usize {
    let [a, b, c, d] = position.keys(square).map(|key| key.index() as u64);
    let point = (2 * square.index() + position.turn() as usize) as u64;
    let hash = scrambled(a ^ b << 13 ^ c << 26 ^ d << 39 ^ point << 54);
    (hash >> (u64::BITS - LOCAL_SLOTS.ilog2())) as usize
}

impl Index<(&Position, Square)> for LocalRecords {
    type Output = Record;

    #[inline(always)]
    fn index(&self, (position, square): (&Position, Square)) -> &Record {
        &self.0[slot(position, square)]
    }
}

impl IndexMut<(&Position, Square)> for LocalRecords {
    fn index_mut(&mut self, (position, square): (&Position, Square)) -> &mut Record {
        &mut self.0[slot(position, square)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_moves_towards_its_target_and_never_past_it_or_the_limit() {
        let (mut record, mut rng) = (Record::BLANK, fastrand::Rng::with_seed(1));
        for _ in 0..10_000 {
            let (before, target) = (record.value(), rng.i32(-60_000..60_000) >> rng.u8(..10));
            record.approach(target, rng.i32(-100..2 * Record::LIMIT));
            assert!((before.min(target)..=before.max(target)).contains(&record.value()));
            assert!(record.value().abs() <= Record::LIMIT);
        }
        record.approach(-7, Record::LIMIT);
        assert_eq!(record.value(), -7);
    }
}
