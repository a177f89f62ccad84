//! The transposition table: what earlier visits found out about a position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Score;
use crate::engine::square::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// A win or loss counts from this position, not from the root.
    pub score: Score,
    pub bound: Bound,
    pub depth: i16,
    pub evaluation: Score,
    pub best: Option<Square>,
}

/// Threads share it with no lock. The check is the hash XOR the entry, so a slot that two of them
/// have each half written matches no position.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

#[derive(Default)]
pub(crate) struct TranspositionTable(Vec<Slot>);

impl TranspositionTable {
    /// The most entries: 32 MB.
    pub const LARGEST: u64 = 1 << 21;
    #[cfg(feature = "piskvork")]
    pub const ENTRY_BYTES: u64 = size_of::<Slot>() as u64;

    /// Forgets everything, at no cost until the next search.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Makes room for about this many positions, unless the table is in use.
    pub fn reserve(&mut self, entries: u64) {
        if self.0.is_empty() {
            let entries = entries.clamp(1 << 10, Self::LARGEST);
            self.0.reserve_exact(entries as usize);
            self.0.resize_with(entries as usize, Slot::default);
        }
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let slot = self.slot(hash);
        let bits = slot.entry.load(Relaxed);
        Entry::unpack(bits).filter(|_| slot.check.load(Relaxed) ^ bits == hash)
    }

    /// Starts to fetch an entry from memory, while there is other work to do.
    pub(super) fn prefetch(&self, hash: u64) {
        let check = &self.slot(hash).check;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has the instruction, and it changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(check.as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(check.load(Relaxed));
    }

    /// A leaf is cheap to redo, so it never displaces the result of a search.
    pub(super) fn put(&self, hash: u64, entry: Entry) {
        let slot = self.slot(hash);
        let is_a_leaf = |old: Entry| old.depth == 0;
        if entry.depth > 0 || Entry::unpack(slot.entry.load(Relaxed)).is_none_or(is_a_leaf) {
            let bits = entry.pack();
            slot.entry.store(bits, Relaxed);
            slot.check.store(hash ^ bits, Relaxed);
        }
    }

    fn slot(&self, hash: u64) -> &Slot {
        &self.0[(((hash >> 32) * self.0.len() as u64) >> 32) as usize]
    }
}

impl Entry {
    fn pack(self) -> u64 {
        let best = self.best.unwrap_or(Square::OFF_BOARD).0;
        let [score, depth, evaluation] =
            [self.score.0, self.depth, self.evaluation.0].map(|number| u64::from(number as u16));
        score << 48 | depth << 32 | evaluation << 16 | u64::from(best) << 2 | self.bound as u64
    }

    /// `None` for an empty slot.
    fn unpack(bits: u64) -> Option<Self> {
        Some(Self {
            score: Score((bits >> 48) as i16),
            depth: (bits >> 32) as i16,
            evaluation: Score((bits >> 16) as i16),
            best: Some(Square(bits as u16 >> 2)).filter(|&it| it != Square::OFF_BOARD),
            bound: match bits % 4 {
                0 => return None,
                1 => Bound::AtMost,
                2 => Bound::AtLeast,
                _ => Bound::Exact,
            },
        })
    }
}

impl Bound {
    pub fn of(score: Score, alpha: Score, beta: Score) -> Self {
        if score >= beta {
            Self::AtLeast
        } else if score <= alpha {
            Self::AtMost
        } else {
            Self::Exact
        }
    }

    /// Whether a score with this bound is all that a search of the window needs.
    pub fn settles(self, score: Score, alpha: Score, beta: Score) -> bool {
        self == Self::Exact || self == Self::of(score, alpha, beta)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Size;

    #[test]
    fn an_entry_comes_back_whole_or_not_at_all() {
        let (mut table, mut rng) = (TranspositionTable::default(), fastrand::Rng::with_seed(1));
        table.reserve(0);
        assert_eq!(table.get(0), None);
        for _ in 0..10_000 {
            let (hash, entry) = (
                rng.u64(..),
                Entry {
                    score: Score(rng.i16(..)),
                    bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][rng.usize(..3)],
                    depth: rng.i16(1..),
                    evaluation: Score(rng.i16(..)),
                    best: Size::LARGEST.points().nth(rng.usize(..440)).map(Square::of),
                },
            );
            table.put(hash, entry);
            assert_eq!((table.get(hash), table.get(hash ^ 1)), (Some(entry), None));
            // Another thread has written its entry here, and not yet its check.
            let other = Entry {
                score: Score(!entry.score.0),
                ..entry
            };
            table.slot(hash).entry.store(other.pack(), Relaxed);
            assert_eq!(table.get(hash), None);
        }
    }
}
