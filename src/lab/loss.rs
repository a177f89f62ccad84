//! What training minimises.

use super::{model::Slopes, samples::Sample};

/// How much the choice of move counts, beside the value.
const POLICY_WEIGHT: f32 = 0.15;

/// How much a position's choice of move is learned from. A move that is worth more than the network
/// saw is the kind that the search cannot afford to prune.
pub fn emphasis(value: f32, target: f32) -> f32 {
    16.0 * (target - chance(value)).max(0.0)
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[derive(Default)]
pub struct Loss {
    value: f64,
    policy: f64,
    values: u32,
    choices: u32,
}

impl Loss {
    pub fn add(&mut self, sample: &Sample, value: f32, ratings: &[f32]) -> Slopes {
        Slopes {
            value: self.add_value(value, sample.target),
            ratings: self.add_choice(ratings),
        }
    }

    fn add_value(&mut self, value: f32, target: f32) -> f32 {
        let softplus = value.max(0.0) + (-value.abs()).exp().ln_1p();
        self.value += f64::from(softplus - target * value);
        self.values += 1;
        chance(value) - target
    }

    /// The first move is the right one.
    fn add_choice(&mut self, ratings: &[f32]) -> Vec<f32> {
        let top = ratings.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps slow subnormal numbers out of the gradient.
        let mut slopes = Vec::from_iter(ratings.iter().map(|r| (r - top).max(-20.0).exp()));
        let scale = POLICY_WEIGHT / slopes.iter().sum::<f32>();
        slopes.iter_mut().for_each(|slope| *slope *= scale);
        if let Some(best) = slopes.first_mut() {
            self.policy -= f64::from((*best / POLICY_WEIGHT).ln());
            self.choices += 1;
            *best -= POLICY_WEIGHT;
        }
        slopes
    }

    pub fn merge(&mut self, other: &Self) {
        self.value += other.value;
        self.policy += other.policy;
        self.values += other.values;
        self.choices += other.choices;
    }

    #[cfg(test)]
    pub fn total(&self) -> f64 {
        self.value + f64::from(POLICY_WEIGHT) * self.policy
    }

    /// The mean cross-entropy on values, and on moves.
    pub fn means(&self) -> (f64, f64) {
        (
            self.value / f64::from(self.values),
            self.policy / f64::from(self.choices),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_counts_only_by_how_far_it_beat_the_value() {
        assert_eq!([0.2, 0.5].map(|target| emphasis(0.0, target)), [0.0; 2]);
        assert!(emphasis(0.0, 0.75) > 0.0);
        assert_eq!(emphasis(0.0, 1.0), 2.0 * emphasis(0.0, 0.75));
    }
}
