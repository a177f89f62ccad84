//! The network's view of a changing position. It keeps the features of one base position, and
//! reaches any other through the stones that differ.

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
    /// The position that `points` and `sum` describe: its empty points and its black stones.
    base: (PointSet, PointSet),
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Self {
        Self {
            network,
            points: Box::new([Features::ZERO; SLOTS]),
            sum: Features::ZERO,
            // A full board has no features.
            base: (PointSet::EMPTY, PointSet::EMPTY),
        }
    }

    /// Makes `position` the base, so that the positions a move away are cheap to value.
    pub fn rebase(&mut self, position: &Position) {
        if self.base != (position.empty(), position.black()) {
            self.sum = self.sum_at::<true>(position);
            self.base = (position.empty(), position.black());
        }
    }

    /// The log-odds that the side to move wins, in [`UNIT`]s.
    pub fn value(&mut self, position: &Position) -> i32 {
        let sum = self.sum_at::<false>(position);
        let hidden = self.hidden(sum, position.turn());
        let head = self.network.head(position.turn());
        let bias = i32::from(head.value_bias) * UNIT;
        dot(&head.value, &hidden).wrapping_add(bias) / WEIGHT_UNIT
    }

    /// Gives `each` of the moves with the log of its chance to be best, in [`UNIT`]s and up
    /// to a constant.
    pub fn rate(&mut self, position: &Position, moves: PointSet, mut each: impl FnMut(Point, i32)) {
        self.rebase(position);
        let hidden = self.hidden(self.sum, position.turn());
        let head = self.network.head(position.turn());
        let query = Features(head.query.apply(&hidden, i16::MIN)).seen_by(position.turn());
        let [last, before] = [0, 1].map(|ago| {
            let earlier = position.moves().iter().rev().nth(ago);
            &head.nearness[ago][earlier.unwrap_or(&Point::CENTRE).index()]
        });
        for point in moves {
            let at = point.index();
            let fit = dot(&self.points[at].0, &query.0) >> UNIT.ilog2();
            each(point, fit + i32::from(last[at]) + i32::from(before[at]));
        }
    }

    // Inlined, it spoils the vectorising of the sum that it is given.
    #[inline(never)]
    fn hidden(&self, sum: Features, side: Stone) -> [i16; HIDDEN] {
        self.network
            .head(side)
            .hidden
            .apply(&sum.seen_by(side).0, 0)
    }

    /// Sums the features of `position`, working out only those that differ from the base's.
    fn sum_at<const KEEP: bool>(&mut self, position: &Position) -> Features {
        let (network, points) = (&*self.network, &mut *self.points);
        let (empty, (was_empty, was_black)) = (position.empty(), self.base);
        let mut sum = self.sum;
        let mut replace = |point: Point, new: Features| {
            let old = &mut points[point.index()];
            for i in 0..WIDTH {
                sum.0[i] = sum.0[i].wrapping_add(new.0[i].wrapping_sub(old.0[i]));
            }
            if KEEP {
                *old = new;
            }
        };
        let mut stale = empty - was_empty;
        for point in (empty ^ was_empty) | (position.black() ^ was_black) {
            stale |= position.star(point);
            if !empty.contains(point) {
                replace(point, Features::ZERO);
            }
        }
        for point in stale & empty {
            let [a, b, c, d] = position.keys(point).map(|key| &network.row(key).0);
            let mut features = Features::ZERO;
            for i in 0..WIDTH {
                let lines = a[i]
                    .wrapping_add(b[i])
                    .wrapping_add(c[i])
                    .wrapping_add(d[i]);
                features.0[i] = lines.clamp(0, CEILING);
            }
            replace(point, features);
        }
        sum
    }
}

impl Features {
    /// Swaps between Black's channels first and those of `side` first.
    fn seen_by(mut self, side: Stone) -> Self {
        if side == Stone::White {
            let (black, white) = self.0.split_at_mut(CHANNELS);
            black.swap_with_slice(white);
        }
        self
    }
}
