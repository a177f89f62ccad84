//! Games between different levels, as material for puzzles and reviews.

use std::time::Duration;

use fastrand::Rng;

use crate::{
    engine::{Engine, Level},
    rules::{Game, Point},
};

/// Two different `levels` play from three stones near the centre. The seed decides everything.
pub fn play(engine: &mut Engine, levels: &[Level], seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut players = levels.to_vec();
    rng.shuffle(&mut players);
    let mut game = Game::default();
    while !game.is_over() {
        let number = game.moves().len();
        let point = if number < 3 {
            Point::new(rng.usize(5..10), rng.usize(5..10))
        } else {
            engine.choose(&game, players[number % 2], seed, &Duration::default)
        };
        // A taken point in the opening is simply drawn again.
        point.and_then(|point| game.play(point).ok());
    }
    game
}
