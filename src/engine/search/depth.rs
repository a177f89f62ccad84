//! How a node shares out its depth: what each move costs, and what a doubtful one loses.

use super::{
    Score,
    tuning::{PLY, Tuning},
};
use crate::engine::{
    network::UNIT, position::Position, square::Square, square_set::SquareSet, tables::ThreatClass,
};

/// Which of a node's moves are forcing or forced.
pub(super) struct Costs<'a> {
    tuning: &'a Tuning,
    is_threatened: bool,
    fours: SquareSet,
    threes: SquareSet,
    /// What every reduction at this node starts from.
    base: i32,
}

impl<'a> Costs<'a> {
    pub fn new(
        position: &Position,
        tuning: &'a Tuning,
        evaluation: Score,
        alpha: Score,
        beta: Score,
    ) -> Self {
        let deficit = (i32::from(alpha.0) - i32::from(evaluation.0)).clamp(-2 * UNIT, 2 * UNIT);
        let is_principal = beta > alpha + 1;
        Self {
            tuning,
            is_threatened: position.is_threatened(),
            fours: position.fours(position.turn()),
            threes: position.points(position.turn(), ThreatClass::OpenThree),
            base: if is_principal {
                -tuning.principal_relief
            } else {
                tuning.deficit_reduction * deficit / (2 * UNIT)
            },
        }
    }

    pub fn is_threatened(&self) -> bool {
        self.is_threatened
    }

    fn is_defence(&self, square: Square) -> bool {
        self.is_threatened && !self.fours.contains(square)
    }

    /// The depth that the move uses up.
    pub fn cost(&self, square: Square) -> i32 {
        let cost = match (self.is_threatened, self.fours.contains(square)) {
            (true, true) => self.tuning.counter_cost,
            (true, false) => self.tuning.defence_cost,
            (false, true) => self.tuning.four_cost,
            (false, false) if self.threes.contains(square) => self.tuning.three_cost,
            (false, false) => PLY,
        };
        cost.max(1)
    }

    /// The further depth that the `count`th move loses, being rated `shortfall` below the best.
    pub fn reduction(&self, square: Square, count: u32, shortfall: i32) -> i32 {
        let lateness = self.tuning.order_reduction * (count * count).ilog2() as i32 / 2;
        let reduction = self.base + lateness + self.tuning.rating_reduction * shortfall / UNIT;
        if self.is_defence(square) {
            reduction * self.tuning.defence_reduction / 16
        } else if self.fours.contains(square) || self.threes.contains(square) {
            reduction - self.tuning.forcing_relief
        } else {
            reduction
        }
    }

    /// Whether a move with this reduction is not worth a look, given the best score so far.
    pub fn is_negligible(&self, square: Square, reduction: i32, depth: i32, best: Score) -> bool {
        let slack = if best.is_loss() {
            self.tuning.desperate_slack
        } else {
            self.tuning.pruning_slack
        };
        !self.is_defence(square) && reduction > depth * self.tuning.pruning_slope / 16 + slack
    }
}
