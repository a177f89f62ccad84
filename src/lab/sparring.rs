//! Games between different levels, as material for puzzles and reviews.

use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::openings;
use crate::{
    engine::{Engine, Strength},
    rules::{Game, Point, Rule},
};

/// From three stones anywhere near the centre. The seed decides everything.
pub fn play(engine: &mut Engine, empty: &Game, levels: &[Strength], seed: u64) -> Result<Game> {
    let (players, mut rng) = seat(levels, seed);
    let size = empty.size();
    let middle = size.centre().row() - 2..size.centre().row() + 3;
    let opening = openings::random(empty, 3, || {
        size.point(rng.usize(middle.clone()), rng.usize(middle.clone()))
    })?;
    finish(engine, opening, &players, seed)
}

/// From three stones as people play them: the centre, a point beside it, and one within two.
pub fn play_close(engine: &mut Engine, rule: Rule, levels: &[Strength], seed: u64) -> Result<Game> {
    let (players, mut rng) = seat(levels, seed);
    let mut opening = Game::new(rule);
    for reach in 0..3 {
        let near = |it: &Point| it.distance(Point::CENTRE) <= reach;
        let points = Vec::from_iter(opening.board().empty_points().filter(near));
        opening.play(points[rng.usize(..points.len())])?;
    }
    finish(engine, opening, &players, seed)
}

/// Black and White are the first two, and so differ.
fn seat(levels: &[Strength], seed: u64) -> (Vec<Strength>, Rng) {
    let (mut players, mut rng) = (levels.to_vec(), Rng::with_seed(seed));
    rng.shuffle(&mut players);
    (players, rng)
}

fn finish(engine: &mut Engine, mut game: Game, players: &[Strength], seed: u64) -> Result<Game> {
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
