//! The layers that follow the sums over the board, in floating point and with their gradients.

use std::{array::from_fn, ops::Range};

use super::row::Row;
use crate::{
    engine::training::{CHANNELS, DEEP, HIDDEN, LINK_QUERY_LIMIT, POOLED, QUERY, STEPS, WIDTH},
    rules::Stone,
};

/// Where each layer starts among a head's weights. A layer is each input's weights and then the biases.
const DEEP_AT: usize = (POOLED + 1) * HIDDEN;
const VALUE_AT: usize = DEEP_AT + (HIDDEN + 1) * DEEP;
const QUERY_AT: usize = VALUE_AT + DEEP + 1;
const STEP_AT: usize = QUERY_AT + (HIDDEN + 1) * QUERY;

/// The layers with more than one output: their weights, and how many outputs they have.
pub const MATRICES: [(Range<usize>, usize); 3] = [
    (0..DEEP_AT, HIDDEN),
    (DEEP_AT..VALUE_AT, DEEP),
    (QUERY_AT..STEP_AT, QUERY),
];

const QUERY_LIMIT: f32 = LINK_QUERY_LIMIT as f32;

/// A head's forward pass. Rows, in and out, have Black's channels first.
pub struct Activations {
    turn: Stone,
    pooled: [f32; POOLED],
    hidden: [f32; HIDDEN],
    deep: [f32; DEEP],
    pub value: f32,
    /// For a move's own features, and for its links.
    pub query: [Row; 2],
}

impl Activations {
    pub fn new(head: &[f32], turn: Stone, pooled: [Row; 3]) -> Self {
        let pooled = flatten(turn, &pooled);
        let hidden = layer(head, &pooled).map(rectify);
        let deep = layer(&head[DEEP_AT..], &hidden).map(rectify);
        let [value] = layer(&head[VALUE_AT..], &deep);
        let [own, links] = split(turn, &layer::<HIDDEN, QUERY>(&head[QUERY_AT..], &hidden));
        let query = [own, links.clamp(-QUERY_LIMIT, QUERY_LIMIT)];
        Self {
            turn,
            pooled,
            hidden,
            deep,
            value,
            query,
        }
    }

    /// Takes the slopes at the value and the query back to the pooled sums, and adds to `gradient`.
    pub fn back(
        &self,
        head: &[f32],
        d_value: f32,
        [d_own, d_links]: [Row; 2],
        gradient: &mut [f32],
    ) -> [Row; 3] {
        let d_links = d_links.unless_clamped(self.query[1], -QUERY_LIMIT, QUERY_LIMIT);
        let d_query: [f32; QUERY] = flatten(self.turn, &[d_own, d_links]);
        let d_deep = back(head, VALUE_AT, &self.deep, &[d_value], gradient);
        let mut d_hidden = back(head, DEEP_AT, &self.hidden, &d_deep, gradient);
        add(
            &mut d_hidden,
            &back(head, QUERY_AT, &self.hidden, &d_query, gradient),
            1.0,
        );
        split(self.turn, &back(head, 0, &self.pooled, &d_hidden, gradient))
    }
}

/// Where a head has the terms for a move's steps from the last two.
pub fn step_places([last, before]: [u8; 2]) -> [usize; 2] {
    [
        STEP_AT + usize::from(last),
        STEP_AT + STEPS + usize::from(before),
    ]
}

/// The layers have the mover's channels first.
fn lane(turn: Stone, place: usize) -> usize {
    (place + turn as usize * CHANNELS) % WIDTH
}

fn flatten<const N: usize>(turn: Stone, rows: &[Row]) -> [f32; N] {
    from_fn(|i| rows[i / WIDTH].0[lane(turn, i)])
}

fn split<const N: usize>(turn: Stone, numbers: &[f32]) -> [Row; N] {
    from_fn(|row| Row(from_fn(|i| numbers[row * WIDTH + lane(turn, i)])))
}

/// Takes a gradient back through the layer at `start`, to its inputs.
fn back<const N: usize, const M: usize>(
    head: &[f32],
    start: usize,
    inputs: &[f32; N],
    d_outputs: &[f32; M],
    gradient: &mut [f32],
) -> [f32; N] {
    let mut d_inputs = [0.0; N];
    let weights = head[start..].as_chunks::<M>().0;
    let d_weights = gradient[start..].as_chunks_mut::<M>().0;
    // An input of zero was cut off by its rectifier, and has no slope.
    for i in (0..N).filter(|&i| inputs[i] != 0.0) {
        d_inputs[i] = dot(&weights[i], d_outputs);
        add(&mut d_weights[i], d_outputs, inputs[i]);
    }
    add(&mut d_weights[N], d_outputs, 1.0);
    d_inputs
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
