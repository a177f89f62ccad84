//! What a search is asked for, and what each step of the ladder asks.

use super::Strength;

/// Enough to vary a game, at no cost that a match can show.
const NOISE: i32 = 4;
const VARIETY: i32 = 96;
/// The most that a search takes unasked: 32 MB.
const TABLE_ENTRIES: u64 = 1 << 21;

/// With the game, this decides the answer, unless the search is stopped or keeps its table.
#[derive(Clone, Copy)]
pub(crate) struct SearchLimits {
    pub mode: SearchMode,
    pub nodes: u64,
    /// Whether a node counts towards that by the time that it takes, so that a match is fair.
    pub weighs_nodes: bool,
    /// In plies.
    pub depth: u8,
    /// The most by which an evaluation is misjudged. A little keeps games from repeating.
    pub noise: i32,
    /// The most by which a first move is marked down at random, so that no game can be learned by heart.
    pub variety: i32,
    /// Fixes the noise, the variety, and the turns on which a step does not search.
    pub seed: u64,
    /// Whether to start from what earlier searches left in the transposition table and the history.
    pub keep_table: bool,
    /// The positions that a new table has room for. A kept one keeps its size.
    pub table_entries: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SearchMode {
    /// Always searches, so there is always a score.
    Analyse,
    /// Only the move is wanted, so a forced one or a win by fours is played at once.
    #[cfg(any(test, feature = "lab"))]
    Play,
    /// The same, on the turns when this step searches at all.
    Step(Strength),
}

impl SearchLimits {
    #[cfg(feature = "piskvork")]
    pub const TABLE_ENTRY_BYTES: u64 = super::search::TranspositionTable::ENTRY_BYTES;

    /// A fresh search with no noise that only its nodes limit.
    pub const fn analysis(nodes: u64) -> Self {
        Self {
            mode: SearchMode::Analyse,
            nodes,
            weighs_nodes: false,
            depth: 60,
            noise: 0,
            variety: 0,
            seed: 0,
            keep_table: false,
            table_entries: if nodes / 2 < TABLE_ENTRIES {
                nodes / 2
            } else {
                TABLE_ENTRIES
            },
        }
    }

    pub const fn step(strength: Strength, seed: u64) -> Self {
        Self {
            mode: SearchMode::Step(strength),
            noise: NOISE,
            variety: VARIETY,
            seed,
            ..Self::analysis(strength.habits().nodes)
        }
    }
}
