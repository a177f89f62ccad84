//! The numbers that training adjusts, and the optimiser (AdamW) that adjusts them.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{
    model::{HEAD, Model, add},
    samples::is_blank,
};
use crate::{
    engine::training::{
        CHANNELS, LineKey, PATTERN_OF, PATTERNS, TABLES, UNIT, WEIGHT_UNIT, arms, encode,
    },
    rules::{Shape, Stone},
};

const WEIGHT_DECAY: f32 = 0.02;

/// A pattern's embedding is the sum of four vectors: its own, and those that it shares with
/// patterns that look the same to the mover, look the same to the opponent, or make the same
/// shapes. So a rare pattern learns from its common relatives.
#[derive(Clone)]
struct Recipe {
    /// Where each vector starts among the parameters.
    parts: [usize; 4],
    /// The pattern as the opponent sees it.
    opposite: usize,
}

/// Twins are rare, so they learn with the open shape that they play like.
fn family(shape: Shape) -> usize {
    let shared = match shape {
        Shape::TwinTwos => Shape::OpenTwo,
        Shape::TwinThrees => Shape::OpenThree,
        Shape::TwinFours => Shape::OpenFour,
        other => other,
    };
    shared as usize
}

pub struct Learner {
    /// By pattern; `None` for a blank one.
    recipes: Vec<Option<Recipe>>,
    /// The parameters (the head, then the vectors), and the running means of their gradients
    /// and squared gradients.
    pub state: [Vec<f32>; 3],
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut recipes = vec![None; PATTERNS];
        let mut starts = BTreeMap::new();
        for key in LineKey::all().filter(|key| !is_blank(TABLES.shapes[key.index()])) {
            let [pattern, opposite] = PATTERN_OF[key.index()].map(usize::from);
            let [own, theirs] = Stone::BOTH.map(|side| {
                let [a, b] = arms(key, side).map(usize::from);
                (a.min(b), a.max(b))
            });
            let [a, b] = TABLES.shapes[key.index()].map(family);
            let parts = [(0, (pattern, 0)), (1, own), (2, theirs), (3, (a, b))].map(|name| {
                let next = HEAD + starts.len() * CHANNELS;
                *starts.entry(name).or_insert(next)
            });
            recipes[pattern] = Some(Recipe { parts, opposite });
        }
        let count = HEAD + starts.len() * CHANNELS;
        let mut spread = |width: f32| width * (2.0 * rng.f32() - 1.0);
        let mut parameters = vec![0.0; count];
        parameters[..HEAD].fill_with(|| spread(0.15));
        for (&(kind, _), &start) in &starts {
            let width = if kind == 3 { 0.2 } else { 0.0 };
            parameters[start..][..CHANNELS].fill_with(|| spread(width));
        }
        Self {
            recipes,
            state: [parameters, vec![0.0; count], vec![0.0; count]],
        }
    }

    /// The model, rounded as the engine will have it so that training allows for the rounding.
    pub fn model(&self) -> Model {
        let round = |x: f32, unit: i32| (x * unit as f32).round_ties_even() / unit as f32;
        let parameters = &self.state[0];
        let mut model = Model::zero();
        for (weight, &exact) in model.head.iter_mut().zip(parameters) {
            *weight = round(exact, WEIGHT_UNIT);
        }
        for (pattern, recipe) in self.recipes() {
            let mut embedding = [0.0; CHANNELS];
            for start in recipe.parts {
                add(&mut embedding, &parameters[start..][..CHANNELS], 1.0);
            }
            let embedding = embedding.map(|exact| round(exact, UNIT));
            model.rows[pattern][..CHANNELS].copy_from_slice(&embedding);
            model.rows[recipe.opposite][CHANNELS..].copy_from_slice(&embedding);
        }
        model
    }

    pub fn step(&mut self, gradient: &Model, rate: f32) {
        let mut slopes = gradient.head.clone();
        slopes.resize(self.state[0].len(), 0.0);
        for (pattern, recipe) in self.recipes() {
            for start in recipe.parts {
                let part = &mut slopes[start..][..CHANNELS];
                add(part, &gradient.rows[pattern][..CHANNELS], 1.0);
                add(part, &gradient.rows[recipe.opposite][CHANNELS..], 1.0);
            }
        }
        let [parameters, means, squares] = &mut self.state;
        for (((parameter, mean), square), slope) in
            parameters.iter_mut().zip(means).zip(squares).zip(slopes)
        {
            // The tiny terms keep unused means from decaying into slow subnormal numbers.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-20;
            *parameter -= rate * (*mean / (square.sqrt() + 0.05) + WEIGHT_DECAY * *parameter);
        }
    }

    pub fn weights_file(&self) -> Vec<u8> {
        let model = self.model();
        let embeddings = model.rows.iter().flat_map(|row| &row[..CHANNELS]);
        let embeddings = embeddings.map(|x| x * UNIT as f32);
        let head = model.head.iter().map(|x| x * WEIGHT_UNIT as f32);
        encode(&embeddings.chain(head).map(|x| x as i16).collect::<Vec<_>>())
    }

    fn recipes(&self) -> impl Iterator<Item = (usize, &Recipe)> {
        let recipes = self.recipes.iter().enumerate();
        recipes.filter_map(|(pattern, recipe)| Some((pattern, recipe.as_ref()?)))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        engine::training::{Evaluator, Network, Position},
        lab::samples,
        rules::Game,
    };

    #[test]
    fn the_engine_computes_what_was_trained() {
        let learner = Learner::new(&mut Rng::with_seed(1));
        let network = Network::new(learner.weights_file().as_slice().try_into().unwrap());
        let mut evaluator = Evaluator::new(Arc::new(network));
        let close = |fixed: i32, float: f32| (fixed as f32 / UNIT as f32 - float).abs() < 0.05;
        // One evaluator meets each in turn: a stone added, colours swapped, stones taken away.
        for moves in [
            "H8 I9 G7 I7",
            "H8 I9 G7 I7 I8",
            "I9 H8 G7 I7 I8",
            "B2 C3 D2",
        ] {
            let game = Game::from_moves(moves.split(' ').map(|name| name.parse().unwrap()));
            let position = Position::new(&game.unwrap());
            let first = position.sensible_moves().first().unwrap();
            let sample = samples::from_line(&format!("{moves} {first}=0"), 0.0).unwrap();
            let pass = learner.model().forward(&sample[0]);
            assert!(close(evaluator.value(&position), pass.value), "{moves}");
            let mut ratings = pass.ratings.iter();
            evaluator.rate(&position, position.sensible_moves(), |point, rating| {
                assert!(close(rating, *ratings.next().unwrap()), "{moves} {point}");
            });
        }
    }
}
