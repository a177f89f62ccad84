//! The network in floating point, with its gradients. It mirrors `engine::network`.

use std::array;

use super::samples::Sample;
use crate::engine::training::{CEILING, HIDDEN, PATTERNS, POOL, STEPS, UNIT, WIDTH};

/// Where each layer starts among the weights that follow the embeddings. A neuron is its
/// weights and then its bias.
const VALUE: usize = (WIDTH + 1) * HIDDEN;
const QUERY: usize = VALUE + HIDDEN + 1;
const STEP: usize = QUERY + (HIDDEN + 1) * WIDTH;
pub const HEAD: usize = STEP + 2 * STEPS;

/// How much the choice of move counts in the loss, beside the value.
const POLICY_WEIGHT: f32 = 0.15;
const TOP: f32 = CEILING as f32 / UNIT as f32;

type Row = [f32; WIDTH];

/// The weights, or the loss's gradient with respect to them.
pub struct Model {
    /// By pattern: its embedding, and then that of the opponent's view of it.
    pub rows: Vec<Row>,
    pub head: Vec<f32>,
}

#[derive(Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
    pub values: u32,
    pub choices: u32,
}

/// What a forward pass leaves for the backward one.
pub struct ForwardPass {
    points: Vec<Row>,
    pooled: Row,
    hidden: [f32; HIDDEN],
    query: Row,
    pub value: f32,
    pub ratings: Vec<f32>,
}

impl Model {
    pub fn zero() -> Self {
        Self {
            rows: vec![[0.0; WIDTH]; PATTERNS],
            head: vec![0.0; HEAD],
        }
    }

    pub fn forward(&self, sample: &Sample) -> ForwardPass {
        let mut pooled = [0.0; WIDTH];
        let mut points = Vec::with_capacity(sample.points.len());
        for point in &sample.points {
            let [a, b, c, d] = point
                .patterns
                .map(|pattern| &self.rows[usize::from(pattern)]);
            let row: Row = array::from_fn(|i| (a[i] + b[i] + c[i] + d[i]).clamp(0.0, TOP));
            add(&mut pooled, &row, 1.0 / POOL as f32);
            points.push(row);
        }
        let hidden = layer(&self.head, &pooled).map(|sum: f32| sum.max(0.0));
        let [value] = layer(&self.head[VALUE..], &hidden);
        let query = layer(&self.head[QUERY..], &hidden);
        let moves = sample.points.iter().zip(&points).take(sample.moves);
        let ratings = moves.map(|(point, row)| {
            let [last, before] = step_places(point.steps);
            dot(row, &query) + self.head[last] + self.head[before]
        });
        let ratings = ratings.collect();
        ForwardPass {
            points,
            pooled,
            hidden,
            query,
            value,
            ratings,
        }
    }

    /// Adds the sample's loss to `loss`, and its gradient to `gradient`.
    pub fn learn(&self, sample: &Sample, gradient: &mut Self, loss: &mut Loss) {
        let pass = self.forward(sample);
        let (d_value, d_ratings) = loss.add(sample, &pass);

        let mut d_query = [0.0; WIDTH];
        for ((point, row), &d_rating) in sample.points.iter().zip(&pass.points).zip(&d_ratings) {
            add(&mut d_query, row, d_rating);
            for place in step_places(point.steps) {
                gradient.head[place] += d_rating;
            }
        }
        let mut d_hidden = self.back(QUERY, &pass.hidden, &d_query, gradient);
        add(
            &mut d_hidden,
            &self.back(VALUE, &pass.hidden, &[d_value], gradient),
            1.0,
        );
        let d_sums: [f32; HIDDEN] = array::from_fn(|i| {
            if pass.hidden[i] > 0.0 {
                d_hidden[i]
            } else {
                0.0
            }
        });
        let d_pooled = self
            .back(0, &pass.pooled, &d_sums, gradient)
            .map(|d| d / POOL as f32);

        for (place, (point, row)) in sample.points.iter().zip(&pass.points).enumerate() {
            let d_rating = d_ratings.get(place).copied().unwrap_or(0.0);
            let d_row: Row = array::from_fn(|i| {
                let slope = d_pooled[i] + d_rating * pass.query[i];
                if (row[i] > 0.0) & (row[i] < TOP) {
                    slope
                } else {
                    0.0
                }
            });
            for pattern in point.patterns {
                add(&mut gradient.rows[usize::from(pattern)], &d_row, 1.0);
            }
        }
    }

    /// Takes a gradient back through the layer at `start`, to its inputs.
    fn back<const N: usize>(
        &self,
        start: usize,
        inputs: &[f32; N],
        d_outputs: &[f32],
        gradient: &mut Self,
    ) -> [f32; N] {
        let mut d_inputs = [0.0; N];
        let neurons = self.head[start..].chunks_exact(N + 1);
        let d_neurons = gradient.head[start..].chunks_exact_mut(N + 1);
        for ((neuron, d_neuron), &d_output) in neurons.zip(d_neurons).zip(d_outputs) {
            add(&mut d_inputs, &neuron[..N], d_output);
            add(&mut d_neuron[..N], inputs, d_output);
            d_neuron[N] += d_output;
        }
        d_inputs
    }
}

impl Loss {
    /// Counts both cross-entropies, and returns their slopes at the value and the ratings.
    pub fn add(&mut self, sample: &Sample, pass: &ForwardPass) -> (f32, Vec<f32>) {
        let softplus = pass.value.max(0.0) + (-pass.value.abs()).exp().ln_1p();
        self.value += f64::from(softplus - sample.target * pass.value);
        self.values += 1;

        let top = pass.ratings.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps slow subnormal numbers out of the gradient.
        let mut slopes: Vec<f32> = pass
            .ratings
            .iter()
            .map(|r| (r - top).max(-30.0).exp())
            .collect();
        let total: f32 = slopes.iter().sum();
        slopes
            .iter_mut()
            .for_each(|slope| *slope *= POLICY_WEIGHT / total);
        if let Some(best) = slopes.first_mut() {
            self.policy -= f64::from((*best / POLICY_WEIGHT).ln());
            self.choices += 1;
            *best -= POLICY_WEIGHT;
        }
        (1.0 / (1.0 + (-pass.value).exp()) - sample.target, slopes)
    }

    /// The mean loss on values, and on moves.
    pub fn means(&self) -> (f64, f64) {
        (
            self.value / f64::from(self.values),
            self.policy / f64::from(self.choices),
        )
    }
}

fn step_places([last, before]: [u8; 2]) -> [usize; 2] {
    [STEP + usize::from(last), STEP + STEPS + usize::from(before)]
}

fn layer<const N: usize, const M: usize>(weights: &[f32], inputs: &[f32; N]) -> [f32; M] {
    array::from_fn(|i| {
        let neuron = &weights[i * (N + 1)..][..=N];
        dot(&neuron[..N], inputs) + neuron[N]
    })
}

/// Eight running sums let the compiler vectorise.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        sums = array::from_fn(|i| sums[i] + a[i] * b[i]);
    }
    sums.iter().sum()
}

pub fn add(sum: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
