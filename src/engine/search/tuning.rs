//! The search's tunables, which `lab tune` adjusts. Depths are in sixteenths of a ply. Scores and
//! move ratings are logarithms, with 128 for a factor of e.

pub const PLY: i32 = 16;
/// For so many plies in a row the game must look decided before the search believes it.
pub const CONFIRMATIONS: i32 = 4;
/// The most fours in a row that a quick look for a win follows.
pub const QUICK_FOURS: i32 = 12;

/// Each has its value, and the step by which the tuner varies it.
macro_rules! tunables {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $step:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)+
        }

        impl Tuning {
            pub const BUILT_IN: Self = Self { $($name: $value,)+ };

            #[cfg(feature = "lab")]
            pub fn tunables(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)+]
            }
        }
    };
}

tunables! {
    /// The depth that an iteration adds.
    iteration = 32, 6;
    /// Half the width of the first window round the last iteration's score.
    aspiration = 12, 10;

    /// In sixty-fourths, how far an evaluation is drawn to that of the move before.
    inertia = 7, 8;

    /// A search is assumed to lower a good estimate by no more than a base, so much for each ply,
    /// and so much for the plies squared.
    futility_base = -10, 24;
    futility = 34, 14;
    futility_square = 12, 10;
    /// What the steepest rise takes off that.
    trend_futility = 30, 30;
    /// A ply of search is assumed to raise a poor estimate by no more than this, fours aside.
    razoring = 192, 45;
    /// The same when facing an open three, where the evaluation is less sure.
    threat_futility = 177, 45;
    threat_razoring = 262, 90;

    /// The most by which a ply more is assumed to lower a score in the table, and to raise it.
    table_futility = 82, 40;
    table_razoring = 200, 60;
    /// In sixteenths, how much of a score's distance from the window is put down to luck: at a
    /// leaf, at a cutoff, and when every move falls short.
    leaf_discount = 7, 4;
    cutoff_discount = 8, 4;
    low_discount = 5, 4;

    // Forcing moves have few answers, so they use less than a ply of depth. A four's includes its
    // block, and a counter is a four played while facing an open three.
    three_cost = 9, 3;
    defence_cost = 1, 2;
    four_cost = 8, 4;
    counter_cost = 0, 4;
    // The depth that each wins back from a reduction.
    three_relief = 28, 8;
    four_relief = 29, 10;
    counter_relief = 5, 12;

    /// What every reduction starts from.
    base_reduction = -18, 7;
    /// The depth lost for each factor of e by which a move is rated below the best.
    rating_reduction = 7, 3;
    /// The depth lost each time the number of moves tried doubles.
    order_reduction = 30, 4;
    /// The most depth lost when the estimate is short of alpha, and won back when it is above.
    deficit_reduction = 22, 8;
    surplus_relief = 13, 10;
    /// The depth won back by the steepest rise.
    trend_relief = 21, 10;
    /// The depth won back on the principal variation, and by a position that once was on it.
    principal_relief = 26, 8;
    exact_relief = 29, 10;
    /// By one whose last search fell short, and one whose last search was cut off.
    low_relief = 11, 8;
    high_relief = 9, 8;
    /// In sixteenths, how a defence's reduction is scaled.
    defence_reduction = 23, 6;
    /// The depth lost by a node for which the table has no move.
    unknown_reduction = 15, 4;
    /// The depth that such a node must have.
    unknown_depth = 57, 20;
    /// In sixteenths: how far the others' shortfall counts from the table's move, if it is rated best.
    first_share = 3, 5;

    /// A move is skipped once its reduction passes this many sixteenths of the depth, and the slack.
    pruning_slope = 14, 3;
    pruning_slack = 20, 7;
    defence_slack = 41, 16;
    /// The slack while every move tried so far loses. No defence is skipped then.
    desperate_slack = 52, 15;

    /// In sixty-fourths, how far a move's average of cutoffs counts in its rating.
    history_share = 12, 6;
    /// The same for its average as an answer to the last move, and as a sequel to the one before.
    answer_share = 15, 8;
    sequel_share = 5, 8;
    /// For its average while its four lines were as they are now.
    local_share = 21, 10;
    /// For what it has added to the evaluation.
    gain_share = 10, 14;
    /// How far a cutoff moves an average, and how much further for each ply of depth.
    step_base = 99, 40;
    history_step = 39, 24;
    /// How far an average falls when every move falls short.
    low_step = 55, 30;

    /// In sixty-fourths, how far an evaluation is corrected by its errors after the same move.
    error_share = 23, 10;
    /// How far a search moves that average, for each ply.
    error_step = 43, 20;
}
