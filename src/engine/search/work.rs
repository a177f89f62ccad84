//! What each step of the search costs, in hundredths of an average node's time on x86-64. A match
//! at equal nodes would favour whatever makes a node dear.

pub const NODE: u64 = 100;
/// Placing a stone and taking it back.
pub const STONE: u64 = 35;
/// Bringing the network's features up to date, and perhaps valuing them.
pub const FEATURES: u64 = 68;
/// Rating a node's moves, to which each move adds one.
pub const RATING: u64 = 25;
