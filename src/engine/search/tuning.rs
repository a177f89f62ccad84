//! The search's tunables. Depths are in sixteenths of a ply. Scores and move ratings are
//! logarithms, with 128 for a factor of e.

pub const PLY: i32 = 16;

/// Half the width of the first window round the last iteration's score.
pub const ASPIRATION: i32 = 26;
/// Iterations in a row that must find the game decided before the search believes it.
pub const CONFIRMATIONS: i32 = 4;

/// A ply of search is assumed to lower a good evaluation by no more than this.
pub const FUTILITY: i32 = 55;
/// The same when facing an open three, where the evaluation is less sure.
pub const THREAT_FUTILITY: i32 = 120;
/// A ply of search is assumed to raise a poor evaluation by no more than this, fours aside.
pub const RAZORING: i32 = 180;

// Forcing moves have few answers, so they use less than a ply of depth.
pub const THREE_COST: i32 = 9;
pub const DEFENCE_COST: i32 = 6;
/// With its block.
pub const FOUR_COST: i32 = 13;
/// A four played while facing an open three, with its block.
pub const COUNTER_COST: i32 = 9;

/// The depth lost for each factor of e by which a move is rated below the best.
pub const RATING_REDUCTION: i32 = 10;
/// The depth lost each time the number of moves tried doubles.
pub const ORDER_REDUCTION: i32 = 9;
/// The most depth lost when the evaluation is short of alpha, or won back when it is above.
pub const DEFICIT_REDUCTION: i32 = 8;
/// In sixteenths: a defence is never skipped, so its reduction is scaled up instead.
pub const DEFENCE_REDUCTION: i32 = 24;
/// The depth lost by a deep node for which the table has no move.
pub const UNKNOWN_REDUCTION: i32 = 5;
pub const UNKNOWN_DEPTH: i32 = 48;

/// A move is skipped once its reduction passes this many sixteenths of the depth, and the slack.
pub const PRUNING_SLOPE: i32 = 12;
pub const PRUNING_SLACK: i32 = 17;
/// The slack while every move tried so far loses.
pub const DESPERATE_SLACK: i32 = 40;

/// The most that a point's record of cutoffs adds to its rating, or takes from it.
pub const HISTORY_LIMIT: i32 = 255;
/// How far one cutoff moves that record, for each ply of depth.
pub const HISTORY_STEP: i32 = 16;

/// The most fours in a row that a leaf looks at.
pub const LEAF_FOURS: i32 = 12;
