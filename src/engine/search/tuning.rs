//! The search's tunables, which `lab tune` adjusts. Depths are in sixteenths of a ply. Scores and
//! move ratings are logarithms, with 128 for a factor of e.

pub const PLY: i32 = 16;
/// For so many plies in a row the game must look decided before the search believes it.
pub const CONFIRMATIONS: i32 = 4;
/// The most fours in a row that a leaf looks at.
pub const LEAF_FOURS: i32 = 12;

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
    iteration = 24, 6;
    /// Half the width of the first window round the last iteration's score.
    aspiration = 17, 10;

    /// A ply of search is assumed to lower a good evaluation by no more than this.
    futility = 34, 16;
    /// The same when facing an open three, where the evaluation is less sure.
    threat_futility = 122, 30;
    /// A ply of search is assumed to raise a poor evaluation by no more than this, fours aside.
    razoring = 130, 45;

    /// The most by which a ply more is assumed to lower a score in the table, and to raise it.
    table_futility = 90, 40;
    table_razoring = 115, 60;
    /// In sixteenths: how much of a cutoff's lead over beta is put down to luck.
    cutoff_discount = 9, 5;

    // Forcing moves have few answers, so they use less than a ply of depth.
    three_cost = 11, 3;
    defence_cost = 2, 3;
    /// With its block.
    four_cost = 8, 4;
    /// A four played while facing an open three, with its block.
    counter_cost = 6, 4;

    /// The depth lost for each factor of e by which a move is rated below the best.
    rating_reduction = 6, 3;
    /// The depth lost each time the number of moves tried doubles.
    order_reduction = 17, 3;
    /// The most depth lost when the evaluation is short of alpha, or won back when it is above.
    deficit_reduction = 4, 5;
    /// The depth won back on the principal variation.
    principal_relief = 9, 6;
    /// The depth won back by a three or a four.
    forcing_relief = 17, 8;
    /// In sixteenths: a defence is never skipped, so its reduction is scaled up instead.
    defence_reduction = 22, 7;
    /// The depth lost by a node for which the table has no move.
    unknown_reduction = 13, 4;
    /// The depth that such a node must have.
    unknown_depth = 34, 20;
    /// In sixteenths: how far the others' shortfall counts from the table's move, if it is rated best.
    first_share = 11, 5;

    /// A move is skipped once its reduction passes this many sixteenths of the depth, and the slack.
    pruning_slope = 11, 3;
    pruning_slack = 22, 7;
    /// The slack while every move tried so far loses.
    desperate_slack = 40, 15;

    /// In sixty-fourths, how far a move's record of cutoffs counts in its rating.
    history_share = 4, 6;
    /// The same for its record as an answer to the last move, and as a sequel to the one before.
    answer_share = 17, 8;
    sequel_share = 17, 8;
    /// How far one cutoff moves a record, for each ply of depth.
    history_step = 55, 24;
}
