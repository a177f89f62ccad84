//! The numbers that training adjusts, and the optimisers that adjust them: Muon for the layers that
//! the heads share, and AdamW for the rest.

use std::{collections::BTreeMap, sync::Arc};

use fastrand::Rng;

use super::{
    head::{MATRICES, add},
    muon::orthogonalised,
    samples::{is_blank, patterns},
};
use crate::{
    engine::training::{
        CHANNELS, EMBEDDING, FEATURE_UNIT, HEAD, HEADS, LineKey, NOTHING, PARAMETERS, SHAPE_OF,
        TRUNK, WEIGHT_UNIT, Weights, arms, head_of,
    },
    rules::{Rule, Stone},
};

const WEIGHT_DECAY: f32 = 0.02;
/// The shares of the learning rate for a weight's own part, and for what the heads have in common.
const OWN_RATE: f32 = 0.3;
const HEAD_RATE: f32 = 0.5;
const MUON_RATE: f32 = 1.5;

/// A weight is the sum of its own parameter and those that it shares, so that what is rare learns
/// from its common relatives. The heads share one set. A pattern shares with those that look the
/// same to its side, with those that look the same to the opponent, and with those of the same shapes.
struct Share {
    weights: usize,
    parameters: usize,
    length: usize,
}

/// The integer that stands for 1 in the weight at this place.
fn unit(place: usize) -> f32 {
    (if place < TRUNK {
        FEATURE_UNIT
    } else {
        WEIGHT_UNIT
    }) as f32
}

pub struct Learner {
    shares: Vec<Share>,
    /// By parameter, its share of AdamW's learning rate.
    rates: Vec<f32>,
    /// The parameters (each weight's own, then the shared), and the running means of their
    /// gradients and squared gradients.
    pub state: [Vec<f32>; 3],
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut spread = |width: f32| width * (2.0 * rng.f32() - 1.0);
        let (mut parameters, mut rates) = (vec![0.0; PARAMETERS], vec![OWN_RATE; PARAMETERS]);
        parameters.resize_with(PARAMETERS + HEAD, || spread(0.15));
        rates.resize(parameters.len(), HEAD_RATE);
        for (places, _) in MATRICES {
            rates[PARAMETERS..][places].fill(0.0);
        }
        let mut shares = Vec::from_iter((0..HEADS).map(|head| Share {
            weights: TRUNK + head * HEAD,
            parameters: PARAMETERS,
            length: HEAD,
        }));
        let keys = BTreeMap::from_iter(LineKey::all().map(|key| (patterns(key), key)));
        let (mut frozen, mut starts) = (NOTHING.to_vec(), BTreeMap::new());
        for (patterns, key) in keys {
            if is_blank(patterns) {
                frozen.push(patterns[0]);
                continue;
            }
            let [own, theirs] = Stone::BOTH.map(|side| {
                let [a, b] = arms(key, side).map(usize::from);
                [a.min(b), a.max(b)]
            });
            let shapes = patterns.map(|pattern| SHAPE_OF[pattern].untwinned() as usize);
            for (kind, (likeness, width)) in [(own, 0.0), (theirs, 0.0), (shapes, 0.2)]
                .into_iter()
                .enumerate()
            {
                let start = starts.entry((kind, likeness)).or_insert_with(|| {
                    parameters.extend((0..CHANNELS).map(|_| spread(width)).chain([0.0; CHANNELS]));
                    parameters.len() - EMBEDDING
                });
                shares.push(Share {
                    weights: patterns[0] * EMBEDDING,
                    parameters: *start,
                    length: EMBEDDING,
                });
            }
        }
        rates.resize(parameters.len(), 1.0);
        for embedding in frozen {
            rates[embedding * EMBEDDING..][..EMBEDDING].fill(0.0);
        }
        let zeros = vec![0.0; parameters.len()];
        Self {
            shares,
            rates,
            state: [parameters, zeros.clone(), zeros],
        }
    }

    /// Starts from these weights instead of from noise.
    pub fn adopt(&mut self, weights: &Weights) {
        let parameters = &mut self.state[0];
        parameters.fill(0.0);
        for (place, &number) in weights.numbers.iter().enumerate() {
            parameters[place] = f32::from(number) / unit(place);
        }
    }

    /// Freezes the trunk and the other rules' heads, as they were adopted.
    pub fn keep_to(&mut self, rule: Rule) {
        let heads = Stone::BOTH.map(|turn| TRUNK + head_of(rule, turn) * HEAD);
        self.shares.retain(|share| heads.contains(&share.weights));
        self.rates[..PARAMETERS].fill(0.0);
        for head in heads {
            self.rates[head..][..HEAD].fill(OWN_RATE);
        }
    }

    /// The weights, rounded as the engine will have them so that training allows for the rounding.
    pub fn rounded(&self) -> Vec<f32> {
        let parameters = &self.state[0];
        let mut weights = parameters[..PARAMETERS].to_vec();
        for share in &self.shares {
            let part = &parameters[share.parameters..][..share.length];
            add(&mut weights[share.weights..], part, 1.0);
        }
        for (place, weight) in weights.iter_mut().enumerate() {
            *weight = (*weight * unit(place)).round_ties_even() / unit(place);
        }
        weights
    }

    pub fn weights(&self) -> Arc<Weights> {
        let rounded = self.rounded().into_iter().enumerate();
        Weights::new(rounded.map(|(place, x)| (x * unit(place)) as i16).collect())
    }

    /// `slopes` are the loss's, by weight.
    pub fn step(&mut self, mut slopes: Vec<f32>, rate: f32) {
        slopes.resize(self.rates.len(), 0.0);
        let (own, shared) = slopes.split_at_mut(PARAMETERS);
        for share in &self.shares {
            let part = &own[share.weights..][..share.length];
            add(&mut shared[share.parameters - PARAMETERS..], part, 1.0);
        }
        let [parameters, means, squares] = &mut self.state;
        let state = parameters.iter_mut().zip(&mut *means).zip(squares);
        for (((parameter, mean), square), (slope, share)) in
            state.zip(slopes.iter().zip(&self.rates))
        {
            // The tiny terms keep unused means from decaying into slow subnormal numbers.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-20;
            *parameter -=
                rate * share * (*mean / (square.sqrt() + 0.05) + WEIGHT_DECAY * *parameter);
        }
        for (places, outputs) in MATRICES {
            let steps = orthogonalised(&means[PARAMETERS..][places.clone()], outputs);
            for (parameter, step) in parameters[PARAMETERS..][places].iter_mut().zip(&steps) {
                *parameter -= rate * MUON_RATE * (step + WEIGHT_DECAY * *parameter);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn training_starts_from_exactly_the_weights_that_it_adopts() {
        let mut learner = Learner::new(&mut Rng::with_seed(2));
        learner.adopt(&Weights::built_in());
        assert!(learner.weights().numbers == Weights::built_in().numbers);
    }
}
