//! The network's view of a changing position.

use std::{array::from_fn, sync::Arc};

use super::{
    CHANNELS, FEATURE_UNIT, HIDDEN, LINK_POOL, LINK_QUERY_LIMIT, Network, POOLED, REGION_POOL,
    UNIT, WIDTH,
    features::Features,
    grid::{Grid, Products, Totals},
    kernel::{Kernel, Lanes, Sums, dispatch},
    layer::narrow,
    regions_on, spread, step_slot,
};
use crate::{
    engine::{position::Position, square::Square, square_set::SquareSet},
    rules::Stone,
};

/// The query's unit where it meets an offer: their product has to fit in a lane.
const LINK_QUERY_UNIT: i32 = (i16::MAX as i32 + 1) / (LINK_QUERY_LIMIT * 4 * FEATURE_UNIT);
/// The integer that stands for 1 in a rating's sum.
const RATING_UNIT: i32 = LINK_QUERY_UNIT * FEATURE_UNIT * FEATURE_UNIT * LINK_POOL;

pub(crate) struct Evaluator {
    network: Arc<Network>,
    features: Features,
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Self {
        let features = Features::new();
        Self { network, features }
    }

    #[cfg(feature = "piskvork")]
    pub fn network(&self) -> Arc<Network> {
        Arc::clone(&self.network)
    }

    /// Makes the positions that follow from `position` cheap to value.
    pub fn visit(&mut self, position: &Position) {
        self.features.update(&self.network, position);
    }

    /// The log-odds that the side to move wins, in [`UNIT`]s.
    pub fn value(&mut self, position: &Position) -> i32 {
        let hidden = self.hidden(position);
        let head = self.network.head(position.turn());
        let [value] = head.value.apply(&head.deep.apply(&hidden, 0), i16::MIN);
        value.into()
    }

    /// Gives `each` of the moves with the log of its chance to be best, in [`UNIT`]s and up
    /// to a constant.
    pub fn rate(
        &mut self,
        position: &Position,
        moves: SquareSet,
        mut each: impl FnMut(Square, i32),
    ) {
        let query = self.query(position);
        let nearness = &self.network.head(position.turn()).nearness;
        let (recent, grid) = (position.recent().map(spread), self.features.grid());
        dispatch!(|kernel| for square in moves {
            let near = |ago: usize| i32::from(nearness[ago][step_slot(recent[ago], square)]);
            each(
                square,
                fit(kernel, grid, square, &query) + near(0) + near(1),
            );
        })
    }

    /// What the position asks of a move's own features, and of its links.
    #[inline(never)]
    fn query(&mut self, position: &Position) -> [Lanes; 2] {
        let (hidden, side) = (self.hidden(position), position.turn());
        let query = seen_by(side, self.network.head(side).query.apply(&hidden, i16::MIN));
        let coarse = |number: i16| {
            let limit = LINK_QUERY_LIMIT * LINK_QUERY_UNIT;
            let rounded = (i32::from(number) * LINK_QUERY_UNIT + UNIT / 2) >> UNIT.ilog2();
            rounded.clamp(-limit, limit) as i16
        };
        [from_fn(|i| query[i]), from_fn(|i| coarse(query[WIDTH + i]))].map(Lanes)
    }

    #[inline(never)]
    fn hidden(&mut self, position: &Position) -> [i16; HIDDEN] {
        let totals = self.features.update(&self.network, position);
        let pooled = pool(totals, regions_on(position.size()));
        let side = position.turn();
        (self.network.head(side).hidden).apply(&seen_by(side, pooled), 0)
    }
}

#[inline(always)]
fn fit(
    kernel: impl Kernel,
    grid: &Grid,
    square: Square,
    [own_query, link_query]: &[Lanes; 2],
) -> i32 {
    const OWN_SCALE: Lanes = Lanes([(RATING_UNIT / FEATURE_UNIT / UNIT) as i16; WIDTH]);
    let (cell, offered) = grid.around(kernel, square);
    let own = kernel.multiply(cell.own, OWN_SCALE);
    let mut sums = kernel.multiply_add(Sums::default(), own, *own_query);
    for (offer, offered) in cell.offers.iter().zip(&offered) {
        sums = kernel.multiply_add(sums, kernel.multiply(*offer, *link_query), *offered);
    }
    sums.total() >> (RATING_UNIT / UNIT).ilog2()
}

#[inline(never)]
fn pool(totals: &Totals, regions: usize) -> [i16; POOLED] {
    dispatch!(|kernel| {
        let (mut own, mut squares) = (Lanes::default(), Products::default());
        for &region in &totals.regions[..regions] {
            own = kernel.add(own, region);
            squares.add(kernel, region, region);
        }
        let divided = |sums: Products, by: i32| sums.by_lane().map(|sum| narrow(sum >> by.ilog2()));
        let mut pooled = [0; POOLED];
        pooled.as_chunks_mut().0.copy_from_slice(&[
            own.0,
            // A link counts for both of its points.
            divided(totals.links, FEATURE_UNIT * LINK_POOL / 2),
            divided(squares, FEATURE_UNIT * REGION_POOL),
        ]);
        pooled
    })
}

/// Swaps between Black's channels first and those of `side` first.
#[inline(always)]
fn seen_by<const N: usize>(side: Stone, mut numbers: [i16; N]) -> [i16; N] {
    if side == Stone::White {
        for both in numbers.as_chunks_mut::<WIDTH>().0 {
            let (black, white) = both.split_at_mut(CHANNELS);
            black.swap_with_slice(white);
        }
    }
    numbers
}

/// The highest of some ratings, and its place. SSE2 has no instruction for a maximum of these.
pub(crate) fn highest(ratings: &[i32]) -> Option<(usize, i32)> {
    dispatch!(|_kernel| {
        let best = ratings.iter().copied().reduce(i32::max)?;
        Some((ratings.iter().position(|&other| other == best)?, best))
    })
}
