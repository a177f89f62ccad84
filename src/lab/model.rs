//! The network in floating point, with its gradients. It mirrors `engine::network`.

use super::{
    head::{Activations, add, step_places},
    row::Row,
    samples::{CATALOGUE, Sample},
};
use crate::engine::training::{
    CEILING, CHANNELS, COMBINATIONS, EMBEDDING, FEATURE_UNIT, FIRST_COMBINATION, GRID, HEAD, HEADS,
    LINK_POOL, LINK_REACH, POOL, REGION_POOL, REGIONS, STRIDES, TRUNK,
};

const TOP: f32 = CEILING as f32 / FEATURE_UNIT as f32;

/// The loss's slopes at the network's outputs.
pub struct Slopes {
    pub value: f32,
    pub ratings: Vec<f32>,
}

/// The weights, or the loss's gradient with respect to them. Black's channels come first.
pub struct Model {
    /// By line, what it adds across all of a point's features and along itself. Then come
    /// Black's combinations and White's, which add nothing along a line.
    rows: Vec<[Row; 2]>,
    heads: Vec<f32>,
}

/// By line, a number for each channel of each point, and zeros in between.
struct Grid(Box<[[Row; GRID]; 4]>);

impl Grid {
    /// The sum over the points linked with `cell` along a line.
    #[inline(always)]
    fn linked(&self, line: usize, cell: usize) -> Row {
        let stride = STRIDES[line];
        let cells = &self.0[line][cell - LINK_REACH * stride..][..2 * LINK_REACH * stride + 1];
        let mut sum = Row::default();
        for steps in 0..LINK_REACH {
            sum += cells[steps * stride] + cells[(2 * LINK_REACH - steps) * stride];
        }
        sum
    }
}

/// A loop over the four lines, unrolled so that their strides are constants.
macro_rules! for_lines {
    (|$line:ident| $body:expr) => {
        for_lines!($line, $body, 0 1 2 3)
    };
    ($line:ident, $body:expr, $($number:literal)+) => {
        $({ let $line = $number; $body; })+
    };
}

#[derive(Clone, Copy)]
struct PointPass {
    own: Row,
    links: Row,
    cell: usize,
}

/// What a forward pass leaves for the backward one. It is reused, to keep its memory.
pub struct Pass {
    points: Vec<PointPass>,
    offers: Grid,
    /// The slopes at what is offered to each point.
    d_offered: Grid,
    regions: [Row; REGIONS],
    pub ratings: Vec<f32>,
}

impl Default for Pass {
    fn default() -> Self {
        let grid = || Grid(Box::new([[Row::default(); GRID]; 4]));
        Self {
            points: Vec::new(),
            offers: grid(),
            d_offered: grid(),
            regions: Default::default(),
            ratings: Vec::new(),
        }
    }
}

/// Visits each part of each row: its place, the half and side that it fills, and where the
/// weights that add to it start.
#[inline(always)]
fn for_parts(mut visit: impl FnMut(usize, usize, usize, usize)) {
    for (row, line) in CATALOGUE.lines.all.iter().enumerate() {
        for (side, embeddings) in line.iter().enumerate() {
            for embedding in embeddings {
                (0..2).for_each(|half| {
                    visit(row, half, side, embedding * EMBEDDING + half * CHANNELS)
                });
            }
        }
    }
    for maker in 0..2 {
        for number in 0..COMBINATIONS {
            let (row, start) = (
                CATALOGUE.combination_row(maker, number),
                (FIRST_COMBINATION + number) * EMBEDDING,
            );
            visit(row, 0, maker, start);
            visit(row, 0, 1 - maker, start + CHANNELS);
        }
    }
}

impl Model {
    pub fn zero() -> Self {
        Self {
            rows: vec![Default::default(); CATALOGUE.rows()],
            heads: vec![0.0; HEADS * HEAD],
        }
    }

    /// From numbers in the order of a weights file.
    pub fn new(weights: &[f32]) -> Self {
        let mut model = Self::zero();
        model.heads.copy_from_slice(&weights[TRUNK..]);
        for_parts(|row, half, side, at| {
            let lanes = &mut model.rows[row][half].0[side * CHANNELS..][..CHANNELS];
            add(lanes, &weights[at..][..CHANNELS], 1.0);
        });
        model
    }

    /// A gradient in that order.
    pub fn by_weight(&self) -> Vec<f32> {
        let mut slopes = [&vec![0.0; TRUNK], &self.heads[..]].concat();
        for_parts(|row, half, side, at| {
            let lanes = &self.rows[row][half].0[side * CHANNELS..][..CHANNELS];
            add(&mut slopes[at..][..CHANNELS], lanes, 1.0);
        });
        slopes
    }

    /// Leaves the moves' ratings in `pass`.
    pub fn forward(&self, sample: &Sample, pass: &mut Pass) -> Activations {
        self.read_points(sample, pass);
        let [mut own, mut links, mut squares] = [Row::default(); 3];
        for point in &mut pass.points {
            let (mut products, cell) = (Row::default(), point.cell);
            for_lines!(
                |line| products += pass.offers.0[line][cell] * pass.offers.linked(line, cell)
            );
            point.links = products * (1.0 / LINK_POOL as f32);
            links += point.links;
        }
        for region in pass.regions {
            own += region;
            squares += region * region * (1.0 / REGION_POOL as f32);
        }
        let head = &self.heads[sample.head * HEAD..];
        let pooled = [own, links, squares].map(|sum| sum * (1.0 / POOL as f32));
        let activations = Activations::new(head, sample.turn, pooled);
        let [own_query, link_query] = activations.query;
        pass.ratings.clear();
        for (inputs, point) in sample.points.iter().zip(&pass.points).take(sample.moves) {
            let [last, before] = step_places(inputs.steps);
            let fit = (point.own * own_query + point.links * link_query).sum();
            pass.ratings.push(fit + head[last] + head[before]);
        }
        activations
    }

    fn read_points(&self, sample: &Sample, pass: &mut Pass) {
        for PointPass { cell, .. } in pass.points.drain(..) {
            for_lines!(|line| pass.offers.0[line][cell] = Row::default());
            for_lines!(|line| pass.d_offered.0[line][cell] = Row::default());
        }
        pass.regions = Default::default();
        for point in &sample.points {
            let (cell, mut along) = (usize::from(point.cell), [Row::default(); 4]);
            let [black, white] = point.combinations.map(usize::from);
            let mut sum = self.rows[black][0] + self.rows[white][0];
            for_lines!(|line| {
                let row = &self.rows[usize::from(point.lines[line])];
                (sum, along[line]) = (sum + row[0], row[1]);
            });
            let (own, links) = (sum.clamp(0.0, TOP), Row::default());
            pass.regions[usize::from(point.region)] += own;
            pass.points.push(PointPass { own, links, cell });
            for_lines!(|line| pass.offers.0[line][cell] = (sum + along[line]).clamp(0.0, TOP));
        }
    }

    /// Adds to `gradient` that of a sample whose forward pass this is.
    pub fn backward(
        &self,
        sample: &Sample,
        activations: &Activations,
        slopes: &Slopes,
        pass: &mut Pass,
        gradient: &mut Self,
    ) {
        let [d_own, d_links, d_squares] =
            self.back_to_sums(sample, activations, slopes, pass, gradient);
        let d_regions =
            (pass.regions).map(|sum| d_own + d_squares * sum * (2.0 / REGION_POOL as f32));
        let ([own_query, link_query], offers) = (activations.query, &pass.offers);
        let d_ratings = slopes.ratings.iter().copied().chain(std::iter::repeat(0.0));
        let d_products =
            |d_rating: f32| (d_links + link_query * d_rating) * (1.0 / LINK_POOL as f32);
        for (&PointPass { cell, .. }, d_rating) in pass.points.iter().zip(d_ratings.clone()) {
            let d_products = d_products(d_rating);
            for_lines!(|line| pass.d_offered.0[line][cell] = offers.0[line][cell] * d_products);
        }
        for ((inputs, point), d_rating) in sample.points.iter().zip(&pass.points).zip(d_ratings) {
            let (cell, d_products) = (point.cell, d_products(d_rating));
            let d_own = d_regions[usize::from(inputs.region)] + own_query * d_rating;
            let mut d_sum = d_own.unless_clamped(point.own, 0.0, TOP);
            let mut d_offers = [Row::default(); 4];
            for_lines!(|line| {
                let d_offer =
                    d_products * offers.linked(line, cell) + pass.d_offered.linked(line, cell);
                d_offers[line] = d_offer.unless_clamped(offers.0[line][cell], 0.0, TOP);
                d_sum += d_offers[line];
            });
            let lines = inputs.lines;
            for_lines!(|line| {
                let [across, along] = &mut gradient.rows[usize::from(lines[line])];
                (*across, *along) = (*across + d_sum, *along + d_offers[line]);
            });
            for place in inputs.combinations.map(usize::from) {
                gradient.rows[place][0] += d_sum;
            }
        }
    }

    /// Takes the slopes back through the head, to the sums over the board.
    fn back_to_sums(
        &self,
        sample: &Sample,
        activations: &Activations,
        slopes: &Slopes,
        pass: &Pass,
        gradient: &mut Self,
    ) -> [Row; 3] {
        let (head, d_head) = (
            &self.heads[sample.head * HEAD..],
            &mut gradient.heads[sample.head * HEAD..],
        );
        let [mut d_own, mut d_links] = [Row::default(); 2];
        for ((inputs, point), &d_rating) in
            sample.points.iter().zip(&pass.points).zip(&slopes.ratings)
        {
            d_own += point.own * d_rating;
            d_links += point.links * d_rating;
            for place in step_places(inputs.steps) {
                d_head[place] += d_rating;
            }
        }
        (activations.back(head, slopes.value, [d_own, d_links], d_head))
            .map(|slope| slope * (1.0 / POOL as f32))
    }
}

#[cfg(test)]
mod tests;
