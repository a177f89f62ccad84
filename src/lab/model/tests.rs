use fastrand::Rng;

use super::*;
use crate::{
    engine::{
        Score, Strength, light_move,
        training::{Evaluator, PARAMETERS, Position, UNIT},
    },
    lab::{
        learner::Learner,
        loss::Loss,
        record::{Label, Record},
        samples::samples,
        selfplay::board,
    },
    records::notation::read_game,
    rules::Game,
};

/// Every weight that can be learned is far from zero, and the heads differ.
fn scrambled() -> Learner {
    let mut rng = Rng::with_seed(1);
    let mut learner = Learner::new(&mut rng);
    for _ in 0..4 {
        let slopes = (0..PARAMETERS).map(|_| rng.f32() - 0.5);
        learner.step(slopes.collect(), 0.05);
    }
    learner
}

/// With the first sensible move as the best.
fn sample_of(game: &Game) -> Option<Sample> {
    let best = Position::new(game)
        .sensible_moves()
        .first()?
        .on(game.size());
    let mut record = Record::unlabelled(&game.followed_by(&[best]).ok()?);
    let score = Score(50);
    record.moves.last_mut()?.label = Some(Label { score, best });
    samples(&record, 0.0).pop()
}

/// Black has a foul at H8, and a sixth stone at G2 spoils its three on row 2.
const RULED: &str = "renju:g8a15f8c15h9e15h10g15b2o1c2o3d2o5g2o7";

#[test]
fn the_engine_computes_what_was_trained() {
    let learner = scrambled();
    let (weights, model) = (learner.weights(), Model::new(&learner.rounded()));
    let error = |fixed: i32, float: f32| (fixed as f32 / UNIT as f32 - float).abs();
    let mut games = vec![read_game(RULED).unwrap()];
    for seed in 0..10 {
        let mut game = board(seed);
        while let Some(point) =
            light_move(&game, Strength::CASUAL, seed).filter(|_| game.moves().len() < 30)
        {
            game.play(point).unwrap();
        }
        games.push(game);
    }
    let mut compared = 0;
    for game in games {
        // One evaluator meets each position in turn, as stones are added and then taken away.
        let mut evaluator = Evaluator::new(weights.network(game.rule()));
        let lengths = 2..=game.moves().len();
        for game in lengths
            .clone()
            .chain(lengths.rev().step_by(3))
            .map(|it| game.after(it))
        {
            let Some(sample) = sample_of(&game) else {
                continue;
            };
            let (position, mut pass) = (Position::new(&game), Pass::default());
            let value = model.forward(&sample, &mut pass).value;
            assert!(
                error(evaluator.value(&position), value) < 0.05,
                "{:?}",
                game.points()
            );
            let mut ratings = pass.ratings.iter().zip(&pass.points);
            evaluator.rate(&position, position.sensible_moves(), |point, rating| {
                // The engine rounds what it asks of links to a thirty-second.
                let (&expected, PointPass { links, .. }) = ratings.next().unwrap();
                assert!(
                    error(rating, expected) < 0.05 + links.sum() / 32.0,
                    "{:?} {point:?}",
                    game.points()
                );
            });
            compared += 1;
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (weights, sample) = (
        scrambled().rounded(),
        sample_of(&read_game(RULED).unwrap()).unwrap(),
    );
    let loss_and_slopes = |weights: &[f32]| {
        let (model, mut gradient) = (Model::new(weights), Model::zero());
        let (mut loss, mut pass) = (Loss::default(), Pass::default());
        let activations = model.forward(&sample, &mut pass);
        let slopes = loss.add(&sample, activations.value, &pass.ratings);
        model.backward(&sample, &activations, &slopes, &mut pass, &mut gradient);
        (loss.total(), gradient.by_weight())
    };
    let (before, slopes) = loss_and_slopes(&weights);
    let (changes, combinations) = (
        (crate::engine::training::NOTHING[0] + 1) * EMBEDDING,
        FIRST_COMBINATION * EMBEDDING,
    );
    for part in [
        0..changes,
        changes..combinations,
        combinations..TRUNK,
        TRUNK..PARAMETERS,
    ] {
        // Blank lines lie on the rectifier's corner, where there is no one slope.
        let places = Vec::from_iter(part.clone().filter(|&it| weights[it] != 0.0));
        let steepness: f32 = places.iter().map(|&it| slopes[it].powi(2)).sum();
        let mut moved = weights.clone();
        places
            .iter()
            .for_each(|&it| moved[it] += 1e-4 * slopes[it] / steepness);
        let rise = (loss_and_slopes(&moved).0 - before) / 1e-4;
        assert!((0.8..1.25).contains(&rise), "{part:?}: {rise}");
    }
}
