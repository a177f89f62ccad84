//! The transposition table: what earlier visits found out about a position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Score, tuning::PLY};
use crate::engine::square::{SQUARES, Square};

/// Searches are told apart until so many have passed.
const AGES: u64 = 32;
/// A slot has its age above the bound and the move.
const AGE_SHIFT: u32 = 2 + SQUARES.ilog2();
/// What an entry's depth counts for less, for each search since it was stored.
const AGEING: i32 = 4 * PLY;
/// An entry that is deeper by more than this is kept in place of a new one for its position.
const KEPT_LEAD: i16 = 4 * PLY as i16;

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

/// The slots that a position may use, which are fetched from memory together.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

#[derive(Default)]
pub(crate) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Counts the searches that have used it.
    age: u64,
}

impl TranspositionTable {
    pub const ENTRY_BYTES: u64 = size_of::<Slot>() as u64;

    /// Forgets everything, at no cost until the next search.
    pub fn clear(&mut self) {
        self.buckets.clear();
    }

    /// Makes room for about this many positions, unless the table is in use.
    pub fn reserve(&mut self, entries: u64) {
        if self.buckets.is_empty() {
            let buckets = (entries.max(1 << 10) * Self::ENTRY_BYTES) as usize / size_of::<Bucket>();
            if buckets > self.buckets.capacity() {
                // Growing it would hold the old memory and the new at once.
                self.buckets = Vec::new();
            }
            self.buckets.reserve_exact(buckets);
            self.buckets.resize_with(buckets, Bucket::default);
        }
    }

    /// Lets what is here give way to a new search.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        self.slots(hash).iter().find_map(|slot| {
            let bits = slot.entry.load(Relaxed);
            (slot.check.load(Relaxed) ^ bits == hash).then(|| Entry::unpack(bits))?
        })
    }

    /// Starts to fetch an entry from memory, while there is other work to do.
    pub(super) fn prefetch(&self, hash: u64) {
        let check = &self.slots(hash)[0].check;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has the instruction, and it changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(check.as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(check.load(Relaxed));
    }

    /// In the position's own slot, or else in the one that is worth least.
    pub(super) fn put(&self, hash: u64, entry: Entry) {
        let slots = self.slots(hash);
        let (mut chosen, mut least) = (&slots[0], i32::MAX);
        for slot in slots {
            let bits = slot.entry.load(Relaxed);
            let old = Entry::unpack(bits);
            if slot.check.load(Relaxed) ^ bits == hash {
                if old.is_some_and(|old| old.outranks(entry)) {
                    return;
                }
                chosen = slot;
                break;
            }
            let age = self.age.wrapping_sub(bits >> AGE_SHIFT) % AGES;
            let worth = old.map_or(i32::MIN, |old| i32::from(old.depth) - AGEING * age as i32);
            if worth < least {
                (chosen, least) = (slot, worth);
            }
        }
        let bits = entry.pack() | self.age << AGE_SHIFT;
        chosen.entry.store(bits, Relaxed);
        chosen.check.store(hash ^ bits, Relaxed);
    }

    fn slots(&self, hash: u64) -> &[Slot; 4] {
        &self.buckets[(((hash >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }
}

impl Entry {
    /// A leaf is cheap to redo, so it never displaces the result of a search.
    fn outranks(self, new: Self) -> bool {
        match new.depth {
            0 => self.depth > 0,
            depth => self.depth.saturating_sub(depth) > KEPT_LEAD,
        }
    }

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
            best: Some(Square((bits as u16 >> 2) % SQUARES as u16))
                .filter(|&it| it != Square::OFF_BOARD),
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
            for slot in table.slots(hash) {
                slot.entry.store(other.pack(), Relaxed);
            }
            assert_eq!(table.get(hash), None);
        }
    }

    #[test]
    fn a_deep_entry_outlasts_shallow_ones_until_it_is_old() {
        let mut table = TranspositionTable::default();
        table.reserve(0);
        let entry = |depth| Entry {
            score: Score::EVEN,
            bound: Bound::Exact,
            depth,
            evaluation: Score::EVEN,
            best: None,
        };
        // Small hashes share a bucket.
        let crowd = |table: &TranspositionTable| (2..20).for_each(|hash| table.put(hash, entry(1)));
        table.put(1, entry(6 * PLY as i16));
        table.put(1, entry(0));
        table.put(1, entry(PLY as i16));
        for is_kept in [true, true, false] {
            crowd(&table);
            assert_eq!(table.get(1), is_kept.then(|| entry(6 * PLY as i16)));
            assert!(table.get(19).is_some());
            table.grow_older();
        }
    }
}
