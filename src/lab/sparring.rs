//! Games between different levels, as material for puzzles and reviews.

use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::openings;
use crate::{
    engine::{Engine, Strength},
    rules::{Game, Point, Rule},
};

/// Two different `levels` play from three stones near the centre. The seed decides everything.
pub fn play(engine: &mut Engine, rule: Rule, levels: &[Strength], seed: u64) -> Result<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut players = levels.to_vec();
    rng.shuffle(&mut players);
    let mut game = openings::random(rule, 3, || Point::new(rng.usize(5..10), rng.usize(5..10)))?;
    while let Some(point) = engine.choose(
        &game,
        players[game.turn() as usize],
        seed,
        &Duration::default,
    ) {
        game.play(point)?;
    }
    Ok(game)
}
