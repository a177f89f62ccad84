//! The network's view of a changing position, brought up to date only when it is asked for.

use std::sync::Arc;

use super::{
    CEILING, CHANNELS, Features, HIDDEN, Network, Neuron, POOL, UNIT, WEIGHT_UNIT, WIDTH,
    kernel::dot, step_kind,
};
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
        self.network.value.output(&hidden, 1)
    }

    /// Gives `each` of the moves with the log of its chance to be best, in [`UNIT`]s and up
    /// to a constant.
    pub fn rate(&mut self, position: &Position, moves: PointSet, mut each: impl FnMut(Point, i32)) {
        let hidden = self.hidden(position);
        let mut query = Features::ZERO;
        for (wish, neuron) in query.0.iter_mut().zip(&self.network.query) {
            *wish = neuron.output(&hidden, 1) as i16;
        }
        let query = query.seen_by(position.turn());
        for point in moves {
            let recent = position.moves().iter().rev().zip(&self.network.steps);
            let nearness: i32 = recent
                .map(|(&earlier, steps)| i32::from(steps[step_kind(earlier, point)]))
                .sum();
            let fit = dot(&self.points[point.index()].0, &query.0);
            each(point, fit / UNIT + nearness / (WEIGHT_UNIT / UNIT));
        }
    }

    fn hidden(&mut self, position: &Position) -> [i16; HIDDEN] {
        self.refresh(position);
        let input = self.sum.seen_by(position.turn());
        let mut hidden = [0; HIDDEN];
        for (output, neuron) in hidden.iter_mut().zip(&self.network.hidden) {
            *output = neuron.output(&input.0, POOL).clamp(0, i16::MAX.into()) as i16;
        }
        hidden
    }

    fn refresh(&mut self, position: &Position) {
        let empty = position.empty();
        let mut sum = self.sum;
        for point in self.counted - empty {
            sum.replace(&mut self.points[point.index()], Features::ZERO);
        }
        for point in (self.stale & empty) | (empty - self.counted) {
            let [a, b, c, d] = position.keys(point).map(|key| &self.network.row(key).0);
            let mut features = Features::ZERO;
            for i in 0..WIDTH {
                let lines = a[i]
                    .wrapping_add(b[i])
                    .wrapping_add(c[i])
                    .wrapping_add(d[i]);
                features.0[i] = lines.clamp(0, CEILING);
            }
            sum.replace(&mut self.points[point.index()], features);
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

impl<const INPUTS: usize> Neuron<INPUTS> {
    fn output(&self, inputs: &[i16; INPUTS], divisor: i32) -> i32 {
        let bias = i32::from(self.bias) * UNIT * divisor;
        dot(&self.weights, inputs).wrapping_add(bias) >> (WEIGHT_UNIT * divisor).ilog2()
    }
}
