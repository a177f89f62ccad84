//! The numbers that training adjusts, and the optimiser (AdamW) that adjusts them.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{
    model::{HEAD, Model, add},
    samples::{is_blank, shapes},
};
use crate::{
    engine::training::{
        CHANNELS, EMBEDDING, FEATURE_UNIT, LineKey, PATTERN_OF, PATTERNS, WEIGHT_UNIT, arms, encode,
    },
    rules::{Rule, Shape, Stone},
};

const WEIGHT_DECAY: f32 = 0.02;

/// A pattern's embedding is a sum of vectors: its own, and those that it shares with patterns that
/// look the same to the mover, look the same to the opponent, or make the same shapes. So a rare
/// pattern learns from its common relatives. Where the colours differ, it shares each of those with
/// its own colour, and again with both.
struct Recipe {
    /// Where each vector starts among the parameters, its own first.
    parts: Vec<usize>,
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
    /// The sets of weights: one for both colours, or one for each.
    sets: usize,
    /// By set and pattern. A blank pattern has none.
    recipes: BTreeMap<(usize, usize), Recipe>,
    /// The parameters (each set's head, then the vectors), and the running means of their
    /// gradients and squared gradients.
    pub state: [Vec<f32>; 3],
}

impl Learner {
    pub fn new(rule: Rule, rng: &mut Rng) -> Self {
        let sets = if rule.has_fouls(Stone::Black) { 2 } else { 1 };
        let mut recipes = BTreeMap::new();
        let mut starts = BTreeMap::new();
        for key in LineKey::all().filter(|&key| !is_blank(key)) {
            let [pattern, opposite] = PATTERN_OF[key.arms_index()].map(usize::from);
            let [own, theirs] = Stone::BOTH.map(|side| {
                let [a, b] = arms(key, side).map(usize::from);
                (a.min(b), a.max(b))
            });
            let [a, b] = shapes(key).map(family);
            let kinds = [(0, (pattern, 0)), (1, own), (2, theirs), (3, (a, b))];
            for set in 0..sets {
                let common = kinds[1..]
                    .iter()
                    .filter(|_| sets > 1)
                    .map(|&kind| (kind, None));
                let names = kinds
                    .into_iter()
                    .map(|kind| (kind, Some(set)))
                    .chain(common);
                let parts = names.map(|name| {
                    let next = sets * HEAD + starts.len() * EMBEDDING;
                    *starts.entry(name).or_insert(next)
                });
                let parts = parts.collect();
                recipes.insert((set, pattern), Recipe { parts, opposite });
            }
        }
        let count = sets * HEAD + starts.len() * EMBEDDING;
        let mut spread = |width: f32| width * (2.0 * rng.f32() - 1.0);
        let mut parameters = vec![0.0; count];
        parameters[..sets * HEAD].fill_with(|| spread(0.15));
        for (&((kind, _), _), &start) in &starts {
            let width = if kind == 3 { 0.2 } else { 0.0 };
            parameters[start..][..CHANNELS].fill_with(|| spread(width));
        }
        Self {
            sets,
            recipes,
            state: [parameters, vec![0.0; count], vec![0.0; count]],
        }
    }

    /// Starts from the sets of a weights file instead of from noise.
    pub fn adopt(&mut self, file: &[Vec<i16>]) {
        let parameters = &mut self.state[0];
        let mut copy = |start: usize, numbers: &[i16], unit: i32| {
            for (parameter, &number) in parameters[start..].iter_mut().zip(numbers) {
                *parameter = f32::from(number) / unit as f32;
            }
        };
        for set in 0..self.sets {
            copy(
                set * HEAD,
                &file[set % file.len()][PATTERNS * EMBEDDING..],
                WEIGHT_UNIT,
            );
        }
        for (&(set, pattern), recipe) in &self.recipes {
            recipe
                .parts
                .iter()
                .for_each(|&start| copy(start, &[0; EMBEDDING], FEATURE_UNIT));
            copy(
                recipe.parts[0],
                &file[set % file.len()][pattern * EMBEDDING..][..EMBEDDING],
                FEATURE_UNIT,
            );
        }
    }

    /// The model for each set's side to move, rounded as the engine will have it so that training
    /// allows for the rounding.
    pub fn models(&self) -> Vec<Model> {
        let round = |x: f32, unit: i32| (x * unit as f32).round_ties_even() / unit as f32;
        let parameters = &self.state[0];
        let mut models = self.zeros();
        let heads = models.iter_mut().flat_map(|model| &mut model.head);
        for (weight, &exact) in heads.zip(parameters) {
            *weight = round(exact, WEIGHT_UNIT);
        }
        for (&(set, pattern), recipe) in &self.recipes {
            let mut embedding = [0.0; EMBEDDING];
            for &start in &recipe.parts {
                add(&mut embedding, &parameters[start..][..EMBEDDING], 1.0);
            }
            let embedding = embedding.map(|exact| round(exact, FEATURE_UNIT));
            models[set].set_embedding(pattern, 0, embedding);
            models[self.sets - 1 - set].set_embedding(recipe.opposite, 1, embedding);
        }
        models
    }

    pub fn zeros(&self) -> Vec<Model> {
        (0..self.sets).map(|_| Model::zero()).collect()
    }

    /// Which of the models is that of the side to move.
    pub fn set(&self, turn: Stone) -> usize {
        turn as usize % self.sets
    }

    pub fn step(&mut self, gradients: &[Model], rate: f32) {
        let mut slopes: Vec<f32> = gradients
            .iter()
            .flat_map(|model| &model.head)
            .copied()
            .collect();
        slopes.resize(self.state[0].len(), 0.0);
        for (&(set, pattern), recipe) in &self.recipes {
            let (own, theirs) = (&gradients[set], &gradients[self.sets - 1 - set]);
            let mut slope = own.embedding(pattern, 0);
            add(&mut slope, &theirs.embedding(recipe.opposite, 1), 1.0);
            for &start in &recipe.parts {
                add(&mut slopes[start..][..EMBEDDING], &slope, 1.0);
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
        let set = |model: &Model| {
            let embeddings = (0..PATTERNS).flat_map(|pattern| model.embedding(pattern, 0));
            let embeddings = embeddings.map(|x| x * FEATURE_UNIT as f32);
            let head = model.head.iter().map(|x| x * WEIGHT_UNIT as f32);
            encode(&embeddings.chain(head).map(|x| x as i16).collect::<Vec<_>>())
        };
        self.models().iter().flat_map(set).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        engine::training::{Evaluator, Network, Position, UNIT, decode},
        lab::{model::Pass, samples},
        rules::Game,
    };

    #[test]
    fn training_starts_from_exactly_the_weights_that_it_adopts() {
        let file = Learner::new(Rule::Freestyle, &mut Rng::with_seed(1)).weights_file();
        let mut learner = Learner::new(Rule::Renju, &mut Rng::with_seed(2));
        learner.adopt(&decode(&file).unwrap());
        assert!(learner.weights_file() == file.repeat(2));
    }

    #[test]
    fn the_engine_computes_what_was_trained() {
        Rule::ALL.into_iter().for_each(compare);
    }

    fn compare(rule: Rule) {
        let learner = Learner::new(rule, &mut Rng::with_seed(1));
        let network = Network::read(&learner.weights_file()).unwrap();
        let mut evaluator = Evaluator::new(Arc::new(network), &Position::new(&Game::new(rule)));
        let close = |fixed: i32, float: f32| (fixed as f32 / UNIT as f32 - float).abs() < 0.05;
        // One evaluator meets each in turn: a stone added, colours swapped, stones taken away.
        for moves in [
            "H8 I9 G7 I7",
            "H8 I9 G7 I7 I8",
            "I9 H8 G7 I7 I8",
            "B2 C3 D2",
            "C8 A1 E8 A3 H8",
        ] {
            let points: Vec<crate::rules::Point> =
                moves.split(' ').map(|name| name.parse().unwrap()).collect();
            let game = Game::new(rule).followed_by(&points);
            let position = Position::new(&game.unwrap());
            let first = position
                .sensible_moves()
                .first()
                .unwrap()
                .on(position.size());
            let sample = samples::from_line(&format!("{moves} {first}=0"), rule, 0.0).unwrap();
            let mut pass = Pass::default();
            learner.models()[learner.set(position.turn())].forward(&sample[0], &mut pass);
            assert!(close(evaluator.value(&position), pass.value), "{moves}");
            let mut ratings = pass.ratings.iter();
            evaluator.rate(&position, position.sensible_moves(), |point, rating| {
                assert!(close(rating, *ratings.next().unwrap()), "{moves} {point:?}");
            });
        }
    }
}
