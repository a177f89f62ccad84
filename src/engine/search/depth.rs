//! How a node shares out its depth: what each move costs, and what a doubtful one loses.

use super::{
    Score,
    outlook::{Lead, Outlook},
    table::Bound,
    tuning::{PLY, Tuning},
};
use crate::engine::{
    network::UNIT, position::Position, square::Square, square_set::SquareSet, tables::ThreatClass,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Quiet,
    Three,
    Four,
    /// Of an open three.
    Defence,
    /// A four, played while facing an open three.
    Counter,
}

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
        outlook: Outlook,
        alpha: Score,
        beta: Score,
    ) -> Self {
        let by_window = if beta > alpha + 1 {
            tuning.principal_relief
        } else if outlook.estimate > alpha {
            Lead::of(outlook.estimate, alpha).share(tuning.surplus_relief)
        } else {
            Lead::of(outlook.estimate, alpha).share(tuning.deficit_reduction)
        };
        let by_table = match outlook.bound {
            None => 0,
            Some(Bound::AtMost) => tuning.low_relief,
            Some(Bound::AtLeast) => tuning.high_relief,
            Some(Bound::Exact) => tuning.exact_relief,
        };
        let relief = by_window + by_table + outlook.trend.share(tuning.trend_relief);
        let points = |class| position.points(position.turn(), class);
        Self {
            tuning,
            is_threatened: position.is_threatened(),
            fours: position.fours(position.turn()),
            threes: points(ThreatClass::OpenThree) | points(ThreatClass::DoubleThree),
            base: tuning.base_reduction - relief,
        }
    }

    pub fn is_threatened(&self) -> bool {
        self.is_threatened
    }

    fn kind(&self, square: Square) -> Kind {
        match (self.is_threatened, self.fours.contains(square)) {
            (true, true) => Kind::Counter,
            (true, false) => Kind::Defence,
            (false, true) => Kind::Four,
            (false, false) if self.threes.contains(square) => Kind::Three,
            (false, false) => Kind::Quiet,
        }
    }

    /// The depth that the move uses up.
    pub fn cost(&self, square: Square) -> i32 {
        let cost = match self.kind(square) {
            Kind::Quiet => PLY,
            Kind::Three => self.tuning.three_cost,
            Kind::Four => self.tuning.four_cost,
            Kind::Defence => self.tuning.defence_cost,
            Kind::Counter => self.tuning.counter_cost,
        };
        cost.max(1)
    }

    /// The further depth that the `count`th move loses, being rated `shortfall` below the best.
    pub fn reduction(&self, square: Square, count: u32, shortfall: i32) -> i32 {
        let lateness = self.tuning.order_reduction * (count * count).ilog2() as i32 / 2;
        let reduction = self.base + lateness + self.tuning.rating_reduction * shortfall / UNIT;
        match self.kind(square) {
            Kind::Quiet => reduction,
            Kind::Three => reduction - self.tuning.three_relief,
            Kind::Four => reduction - self.tuning.four_relief,
            Kind::Defence => reduction * self.tuning.defence_reduction / 16,
            Kind::Counter => reduction - self.tuning.counter_relief,
        }
    }

    /// Whether a move with this reduction is not worth a look, given the best score so far.
    pub fn is_negligible(&self, square: Square, reduction: i32, depth: i32, best: Score) -> bool {
        let slack = match (self.kind(square) == Kind::Defence, best.is_loss()) {
            (true, true) => return false,
            (true, false) => self.tuning.defence_slack,
            (false, true) => self.tuning.desperate_slack,
            (false, false) => self.tuning.pruning_slack,
        };
        reduction > depth * self.tuning.pruning_slope / 16 + slack
    }
}
