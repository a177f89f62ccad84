//! The transposition table: what earlier visits found out about a position.

use super::Score;
use crate::engine::square::Square;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Unknown,
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// A win or loss counts from this position, not from the root.
    pub score: Score,
    pub bound: Bound,
    pub depth: i16,
    pub evaluation: Score,
    pub best: Option<Square>,
}

#[derive(Default)]
pub(crate) struct TranspositionTable(Vec<(u32, Entry)>);

impl TranspositionTable {
    /// The most entries: 32 MB.
    pub const LARGEST: u64 = 1 << 21;
    #[cfg(feature = "piskvork")]
    pub const ENTRY_BYTES: u64 = size_of::<(u32, Entry)>() as u64;

    /// Forgets everything, at no cost until the next search.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Makes room for about this many positions, unless the table is in use.
    pub(super) fn reserve(&mut self, entries: u64) {
        if self.0.is_empty() {
            let entries = entries.clamp(1 << 10, Self::LARGEST);
            self.0.reserve_exact(entries as usize);
            self.0.resize(entries as usize, Default::default());
        }
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let (check, entry) = self.0[self.index(hash)];
        (check == hash as u32 && entry.bound != Bound::Unknown).then_some(entry)
    }

    /// Starts to fetch an entry from memory, while there is other work to do.
    pub(super) fn prefetch(&self, hash: u64) {
        let check = &self.0[self.index(hash)].0;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has the instruction, and it changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(check).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(*check);
    }

    /// A leaf is cheap to redo, so it never displaces the result of a search.
    pub(super) fn put(&mut self, hash: u64, entry: Entry) {
        let index = self.index(hash);
        if entry.depth > 0 || self.0[index].1.depth == 0 {
            self.0[index] = (hash as u32, entry);
        }
    }

    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.0.len() as u64) >> 32) as usize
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
