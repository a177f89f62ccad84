//! How a node shares out its depth: what each move costs, and what a doubtful one loses.

use super::{
    Score,
    tuning::{
        COUNTER_COST, DEFENCE_COST, DEFENCE_REDUCTION, DEFICIT_REDUCTION, DESPERATE_SLACK,
        FOUR_COST, ORDER_REDUCTION, PLY, PRUNING_SLACK, PRUNING_SLOPE, RATING_REDUCTION,
        THREE_COST,
    },
};
use crate::{
    engine::{network::UNIT, point_set::PointSet, position::Position, tables::ThreatClass},
    rules::Point,
};

/// Which of a node's moves are forcing or forced.
pub(super) struct Costs {
    is_threatened: bool,
    fours: PointSet,
    threes: PointSet,
    /// What every reduction at this node starts from.
    base: i32,
}

impl Costs {
    pub fn new(position: &Position, evaluation: Score, alpha: Score, beta: Score) -> Self {
        let deficit = (i32::from(alpha.0) - i32::from(evaluation.0)).clamp(-2 * UNIT, 2 * UNIT);
        let is_principal = beta > alpha + 1;
        Self {
            is_threatened: position.is_threatened(),
            fours: position.fours(position.turn()),
            threes: position.points(position.turn(), ThreatClass::OpenThree),
            base: if is_principal {
                0
            } else {
                DEFICIT_REDUCTION * deficit / (2 * UNIT)
            },
        }
    }

    pub fn is_threatened(&self) -> bool {
        self.is_threatened
    }

    pub fn is_defence(&self, point: Point) -> bool {
        self.is_threatened && !self.fours.contains(point)
    }

    /// The depth that the move uses up.
    pub fn cost(&self, point: Point) -> i32 {
        match (self.is_threatened, self.fours.contains(point)) {
            (true, true) => COUNTER_COST,
            (true, false) => DEFENCE_COST,
            (false, true) => FOUR_COST,
            (false, false) if self.threes.contains(point) => THREE_COST,
            (false, false) => PLY,
        }
    }

    /// The further depth that the `count`th move loses, being rated `shortfall` below the best.
    pub fn reduction(&self, point: Point, count: u32, shortfall: i32) -> i32 {
        let lateness = ORDER_REDUCTION * (count * count).ilog2() as i32 / 2;
        let reduction = self.base + lateness + RATING_REDUCTION * shortfall / UNIT;
        if self.is_defence(point) {
            reduction * DEFENCE_REDUCTION / 16
        } else {
            reduction
        }
    }
}

/// Whether a move with this reduction is not worth a look, given the best score so far.
pub(super) fn is_negligible(reduction: i32, depth: i32, best: Score) -> bool {
    let slack = if best.is_loss() {
        DESPERATE_SLACK
    } else {
        PRUNING_SLACK
    };
    reduction > depth * PRUNING_SLOPE / 16 + slack
}
