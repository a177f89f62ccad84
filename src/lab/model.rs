//! The network in floating point, with its gradients. It mirrors `engine::network`.

use std::array::from_fn;

use super::{row::Row, samples::Sample};
use crate::engine::training::{
    CEILING, CHANNELS, DEEP, EMBEDDING, FEATURE_UNIT, GRID, HIDDEN, LINK_POOL, LINK_QUERY_LIMIT,
    LINK_REACH, PATTERNS, POOL, POOLED, STEPS, STRIDES, WIDTH,
};

/// Where each layer starts among the weights that follow the embeddings. A layer is each
/// input's weights and then the biases.
const DEEP_AT: usize = (POOLED + 1) * HIDDEN;
const VALUE_AT: usize = DEEP_AT + (HIDDEN + 1) * DEEP;
const QUERY_AT: usize = VALUE_AT + DEEP + 1;
const STEP_AT: usize = QUERY_AT + (HIDDEN + 1) * POOLED;
pub const HEAD: usize = STEP_AT + 2 * STEPS;

const TOP: f32 = CEILING as f32 / FEATURE_UNIT as f32;
const QUERY_LIMIT: f32 = LINK_QUERY_LIMIT as f32;

/// The loss's slopes at the network's outputs.
pub struct Slopes {
    pub value: f32,
    pub ratings: Vec<f32>,
}

/// The weights, or the loss's gradient with respect to them.
pub struct Model {
    /// By pattern, what it adds across all of a point's features and along its own line. The
    /// mover's channels come first.
    rows: Vec<[Row; 2]>,
    pub head: Vec<f32>,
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
    pooled: [f32; POOLED],
    hidden: [f32; HIDDEN],
    deep: [f32; DEEP],
    query: [Row; 2],
    pub value: f32,
    pub ratings: Vec<f32>,
}

impl Default for Pass {
    fn default() -> Self {
        let grid = || Grid(Box::new([[Row::default(); GRID]; 4]));
        Self {
            points: Vec::new(),
            offers: grid(),
            d_offered: grid(),
            pooled: [0.0; POOLED],
            hidden: [0.0; HIDDEN],
            deep: [0.0; DEEP],
            query: Default::default(),
            value: 0.0,
            ratings: Vec::new(),
        }
    }
}

impl Model {
    pub fn zero() -> Self {
        Self {
            rows: vec![Default::default(); PATTERNS],
            head: vec![0.0; HEAD],
        }
    }

    /// `side` is 0 for the mover's channels, and 1 for the opponent's.
    pub fn embedding(&self, pattern: usize, side: usize) -> [f32; EMBEDDING] {
        from_fn(|i| self.rows[pattern][i / CHANNELS].0[side * CHANNELS + i % CHANNELS])
    }

    pub fn set_embedding(&mut self, pattern: usize, side: usize, embedding: [f32; EMBEDDING]) {
        for (row, half) in self.rows[pattern]
            .iter_mut()
            .zip(embedding.chunks(CHANNELS))
        {
            row.0[side * CHANNELS..][..CHANNELS].copy_from_slice(half);
        }
    }

    pub fn forward(&self, sample: &Sample, pass: &mut Pass) {
        self.read_points(sample, pass);
        let mut totals = [Row::default(); 2];
        for point in &mut pass.points {
            let (mut products, cell) = (Row::default(), point.cell);
            for_lines!(
                |line| products += pass.offers.0[line][cell] * pass.offers.linked(line, cell)
            );
            point.links = products * (1.0 / LINK_POOL as f32);
            totals = [totals[0] + point.own, totals[1] + point.links];
        }
        pass.pooled = flatten(totals).map(|total| total / POOL as f32);
        pass.hidden = layer(&self.head, &pass.pooled).map(rectify);
        pass.deep = layer(&self.head[DEEP_AT..], &pass.hidden).map(rectify);
        [pass.value] = layer(&self.head[VALUE_AT..], &pass.deep);
        let [own_query, link_query] = split(layer(&self.head[QUERY_AT..], &pass.hidden));
        let link_query = link_query.clamp(-QUERY_LIMIT, QUERY_LIMIT);
        pass.query = [own_query, link_query];
        pass.ratings.clear();
        for (inputs, point) in sample.points.iter().zip(&pass.points).take(sample.moves) {
            let [last, before] = step_places(inputs.steps);
            let fit = (point.own * own_query + point.links * link_query).sum();
            pass.ratings.push(fit + self.head[last] + self.head[before]);
        }
    }

    fn read_points(&self, sample: &Sample, pass: &mut Pass) {
        for PointPass { cell, .. } in pass.points.drain(..) {
            for_lines!(|line| pass.offers.0[line][cell] = Row::default());
            for_lines!(|line| pass.d_offered.0[line][cell] = Row::default());
        }
        for point in &sample.points {
            let (cell, mut sum, mut along) =
                (usize::from(point.cell), Row::default(), [Row::default(); 4]);
            for_lines!(|line| {
                let row = &self.rows[usize::from(point.patterns[line])];
                (sum, along[line]) = (sum + row[0], row[1]);
            });
            let (own, links) = (sum.clamp(0.0, TOP), Row::default());
            pass.points.push(PointPass { own, links, cell });
            for_lines!(|line| pass.offers.0[line][cell] = (sum + along[line]).clamp(0.0, TOP));
        }
    }

    /// Adds to `gradient` that of a sample whose forward pass this is.
    pub fn backward(&self, sample: &Sample, slopes: &Slopes, pass: &mut Pass, gradient: &mut Self) {
        let [d_own, d_links] = self.back_to_totals(sample, slopes, pass, gradient);
        let ([own_query, link_query], offers) = (pass.query, &pass.offers);
        let d_ratings = slopes.ratings.iter().copied().chain(std::iter::repeat(0.0));
        let d_products =
            |d_rating: f32| (d_links + link_query * d_rating) * (1.0 / LINK_POOL as f32);
        for (&PointPass { cell, .. }, d_rating) in pass.points.iter().zip(d_ratings.clone()) {
            let d_products = d_products(d_rating);
            for_lines!(|line| pass.d_offered.0[line][cell] = offers.0[line][cell] * d_products);
        }
        for ((inputs, point), d_rating) in sample.points.iter().zip(&pass.points).zip(d_ratings) {
            let (cell, d_products) = (point.cell, d_products(d_rating));
            let mut d_sum = (d_own + own_query * d_rating).unless_clamped(point.own, 0.0, TOP);
            let mut d_offers = [Row::default(); 4];
            for_lines!(|line| {
                let d_offer =
                    d_products * offers.linked(line, cell) + pass.d_offered.linked(line, cell);
                d_offers[line] = d_offer.unless_clamped(offers.0[line][cell], 0.0, TOP);
                d_sum += d_offers[line];
            });
            let patterns = inputs.patterns;
            for_lines!(|line| {
                let [across, along] = &mut gradient.rows[usize::from(patterns[line])];
                (*across, *along) = (*across + d_sum, *along + d_offers[line]);
            });
        }
    }

    /// Takes the slopes back through the head, to the sums over the board.
    fn back_to_totals(
        &self,
        sample: &Sample,
        slopes: &Slopes,
        pass: &Pass,
        gradient: &mut Self,
    ) -> [Row; 2] {
        let [mut d_own, mut d_links] = [Row::default(); 2];
        for ((inputs, point), &d_rating) in
            sample.points.iter().zip(&pass.points).zip(&slopes.ratings)
        {
            d_own += point.own * d_rating;
            d_links += point.links * d_rating;
            for place in step_places(inputs.steps) {
                gradient.head[place] += d_rating;
            }
        }
        let d_query = flatten([
            d_own,
            d_links.unless_clamped(pass.query[1], -QUERY_LIMIT, QUERY_LIMIT),
        ]);
        let d_deep = self.back(VALUE_AT, &pass.deep, &[slopes.value], gradient);
        let mut d_hidden = self.back(DEEP_AT, &pass.hidden, &d_deep, gradient);
        add(
            &mut d_hidden,
            &self.back(QUERY_AT, &pass.hidden, &d_query, gradient),
            1.0,
        );
        let d_pooled = self.back(0, &pass.pooled, &d_hidden, gradient);
        split(d_pooled.map(|slope| slope / POOL as f32))
    }

    /// Takes a gradient back through the layer at `start`, to its inputs.
    fn back<const N: usize, const M: usize>(
        &self,
        start: usize,
        inputs: &[f32; N],
        d_outputs: &[f32; M],
        gradient: &mut Self,
    ) -> [f32; N] {
        let mut d_inputs = [0.0; N];
        let weights = self.head[start..].as_chunks::<M>().0;
        let d_weights = gradient.head[start..].as_chunks_mut::<M>().0;
        // An input of zero was cut off by its rectifier, and has no slope.
        for i in (0..N).filter(|&i| inputs[i] != 0.0) {
            d_inputs[i] = dot(&weights[i], d_outputs);
            add(&mut d_weights[i], d_outputs, inputs[i]);
        }
        add(&mut d_weights[N], d_outputs, 1.0);
        d_inputs
    }
}

fn step_places([last, before]: [u8; 2]) -> [usize; 2] {
    [
        STEP_AT + usize::from(last),
        STEP_AT + STEPS + usize::from(before),
    ]
}

fn flatten(rows: [Row; 2]) -> [f32; POOLED] {
    from_fn(|i| rows[i / WIDTH].0[i % WIDTH])
}

fn split(numbers: [f32; POOLED]) -> [Row; 2] {
    from_fn(|row| Row(from_fn(|i| numbers[row * WIDTH + i])))
}

fn rectify(sum: f32) -> f32 {
    sum.max(0.0)
}

fn layer<const N: usize, const M: usize>(weights: &[f32], inputs: &[f32; N]) -> [f32; M] {
    let weights = &weights.as_chunks::<M>().0[..=N];
    let mut outputs = weights[N];
    for (weights, &input) in weights.iter().zip(inputs) {
        add(&mut outputs, weights, input);
    }
    outputs
}

fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let ((a_rows, a_rest), (b_rows, b_rest)) = (a.as_chunks(), b.as_chunks());
    let rows = a_rows.iter().zip(b_rows).map(|(&a, &b)| Row(a) * Row(b));
    let rest = a_rest.iter().zip(b_rest).map(|(a, b)| a * b);
    rows.fold(Row::default(), |sum, row| sum + row).sum() + rest.sum::<f32>()
}

#[inline(always)]
pub fn add(sum: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
