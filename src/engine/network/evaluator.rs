//! The network's view of a changing position, brought up to date only when it is asked for.

use std::sync::Arc;

use super::{CEILING, CHANNELS, Features, HIDDEN, Network, UNIT, WEIGHT_UNIT, WIDTH, kernel::dot};
use crate::{
    engine::{
        point_set::{PointSet, SLOTS},
        position::Position,
    },
    rules::{Point, Stone},
};

pub(crate) struct Evaluator {
    network: Arc<Network>,
    /// Zero for a point that holds a stone.
    points: Box<[Features; SLOTS]>,
    sum: Features,
    /// The points that `sum` counts.
    counted: PointSet,
    stale: PointSet,
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Self {
        Self {
            network,
            points: Box::new([Features::ZERO; SLOTS]),
            sum: Features::ZERO,
            counted: PointSet::EMPTY,
            stale: PointSet::EMPTY,
        }
    }

    /// Notes that a stone came or went at `point`.
    pub fn touch(&mut self, position: &Position, point: Point) {
        self.stale |= position.star(point);
    }

    /// The log-odds that the side to move wins, in [`UNIT`]s.
    pub fn value(&mut self, position: &Position) -> i32 {
        let hidden = self.hidden(position);
        let bias = i32::from(self.network.value_bias) * UNIT;
        dot(&self.network.value, &hidden).wrapping_add(bias) / WEIGHT_UNIT
    }

    /// Gives `each` of the moves with the log of its chance to be best, in [`UNIT`]s and up
    /// to a constant.
    pub fn rate(&mut self, position: &Position, moves: PointSet, mut each: impl FnMut(Point, i32)) {
        let hidden = self.hidden(position);
        let query = Features(self.network.query.apply(&hidden, i16::MIN)).seen_by(position.turn());
        let [last, before] = [0, 1].map(|ago| {
            let earlier = position.moves().iter().rev().nth(ago);
            &self.network.nearness[ago][earlier.unwrap_or(&Point::CENTRE).index()]
        });
        for point in moves {
            let at = point.index();
            let fit = dot(&self.points[at].0, &query.0) >> UNIT.ilog2();
            each(point, fit + i32::from(last[at]) + i32::from(before[at]));
        }
    }

    fn hidden(&mut self, position: &Position) -> [i16; HIDDEN] {
        self.refresh(position);
        self.network
            .hidden
            .apply(&self.sum.seen_by(position.turn()).0, 0)
    }

    fn refresh(&mut self, position: &Position) {
        let empty = position.empty();
        let mut sum = self.sum;
        for point in self.counted - empty {
            sum.replace(&mut self.points[point.index()], Features::ZERO);
        }
        let (network, points) = (&*self.network, &mut *self.points);
        for point in (self.stale & empty) | (empty - self.counted) {
            let [a, b, c, d] = position.keys(point).map(|key| &network.row(key).0);
            let mut features = Features::ZERO;
            for i in 0..WIDTH {
                let lines = a[i]
                    .wrapping_add(b[i])
                    .wrapping_add(c[i])
                    .wrapping_add(d[i]);
                features.0[i] = lines.clamp(0, CEILING);
            }
            sum.replace(&mut points[point.index()], features);
        }
        (self.sum, self.counted, self.stale) = (sum, empty, PointSet::EMPTY);
    }
}

impl Features {
    /// Changes one of the terms that this is the sum of.
    fn replace(&mut self, term: &mut Self, new: Self) {
        for i in 0..WIDTH {
            self.0[i] = self.0[i].wrapping_add(new.0[i] - term.0[i]);
        }
        *term = new;
    }

    /// Swaps between Black's channels first and those of `side` first.
    fn seen_by(mut self, side: Stone) -> Self {
        if side == Stone::White {
            let (black, white) = self.0.split_at_mut(CHANNELS);
            black.swap_with_slice(white);
        }
        self
    }
}
