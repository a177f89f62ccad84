//! The search's tunables. Depths are in sixteenths of a ply. Scores and move ratings are
//! logarithms, with 128 for a factor of e.

pub const PLY: i32 = 16;

/// Half the width of the first window round the last iteration's score.
pub const ASPIRATION: i32 = 40;
/// Iterations in a row that must find the game decided before the search believes it.
pub const CONFIRMATIONS: i32 = 4;

/// A ply of search is assumed to lower a good evaluation by no more than this.
pub const FUTILITY: i32 = 70;
/// A ply of search is assumed to raise a poor evaluation by no more than this, fours aside.
pub const RAZORING: i32 = 160;

/// The depth that answering an open three uses up. There are few answers, so it is cheap.
pub const DEFENCE_COST: i32 = 6;
/// The depth lost for each factor of e by which a move is rated below the best.
pub const RATING_REDUCTION: i32 = 8;
/// The depth lost each time the number of moves tried doubles.
pub const ORDER_REDUCTION: i32 = 5;
/// The share of its reduction, in sixteenths, that a move on the principal variation keeps.
pub const PRINCIPAL_REDUCTION: i32 = 11;
/// A move is skipped once its reduction is this much more than the depth.
pub const PRUNING_SLACK: i32 = 12;
/// The slack while every move tried so far loses.
pub const DESPERATE_SLACK: i32 = 64;

/// The most that a point's record of cutoffs adds to its rating, or takes from it.
pub const HISTORY_LIMIT: i32 = 160;
/// How far one cutoff moves that record, for each ply of depth.
pub const HISTORY_STEP: i32 = 8;

/// The most fours in a row that a leaf looks at.
pub const LEAF_FOURS: i32 = 12;
