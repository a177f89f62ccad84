//! Random openings that neither side is likely to win. Black wins from the empty board.

use std::{
    io::{self, Write},
    sync::Arc,
};

use anyhow::{Context, Result};
use fastrand::Rng;

use super::rule_option::BoardOption;
use crate::{
    engine::{Engine, training::Weights},
    records::{Source, notation::write_game},
    rules::{Game, Point},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    count: u32,
    /// The search that judges an opening
    #[arg(long, default_value_t = 30_000)]
    nodes: u64,
    #[command(flatten)]
    on: BoardOption,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut engine = Engine::new();
    let mut rng = Rng::with_seed(options.seed);
    for _ in 0..options.count {
        let game = balanced(
            &mut engine,
            &options.on.empty()?,
            &mut rng,
            options.nodes,
            0.08,
        )?;
        // The moves alone, which is what match runners read.
        let text = write_game(&game);
        writeln!(
            io::stdout(),
            "{}",
            text.rsplit(':').next().unwrap_or_default()
        )?;
    }
    Ok(())
}

/// Even enough to be played from both sides, at little cost.
pub fn for_a_match(weights: &Arc<Weights>, empty: &Game, rng: &mut Rng) -> Result<Game> {
    balanced(
        &mut Engine::with_weights(Arc::clone(weights)),
        empty,
        rng,
        2000,
        0.1,
    )
}

/// An opening in which a search of `nodes` puts the chances within `tolerance` of even.
pub fn balanced(
    engine: &mut Engine,
    empty: &Game,
    rng: &mut Rng,
    nodes: u64,
    tolerance: f32,
) -> Result<Game> {
    loop {
        let game = scattered(empty, rng.u8(2..=7), rng)?;
        // A short search rejects most for a fraction of the cost.
        if is_even(engine, &game, nodes / 32, 2.0 * tolerance)
            && is_even(engine, &game, nodes, tolerance)
        {
            return Ok(game);
        }
    }
}

pub fn is_even(engine: &mut Engine, game: &Game, nodes: u64, tolerance: f32) -> bool {
    let analysis = engine.analyse(game, nodes);
    analysis.is_some_and(|analysis| (analysis.chance - 0.5).abs() <= tolerance)
}

/// Stones close together, anywhere on the board.
pub fn scattered(empty: &Game, stones: u8, rng: &mut Rng) -> Result<Game> {
    let span = rng.u8(4..=7);
    let [left, top] = [(); 2].map(|()| rng.u8(0..=empty.size().lines() as u8 - span));
    random(empty, stones.into(), || {
        let [column, row] = [left, top].map(|start| (start + rng.u8(0..span)).into());
        empty.size().point(column, row)
    })
}

/// A game of `stones` moves from `draw`. A point that is taken is drawn again.
pub fn random(
    empty: &Game,
    stones: usize,
    mut draw: impl FnMut() -> Option<Point>,
) -> Result<Game> {
    let mut game = empty.clone();
    while game.moves().len() < stones {
        let point = draw().context("a stone is off the board")?;
        if game.board()[point].is_none() {
            game.play(point)?;
        }
    }
    Ok(game)
}

pub fn parse(text: &str, empty: &Game) -> Result<Vec<Game>> {
    let lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty());
    let read = |(line, number): (&str, u32)| {
        let place = || format!("line {number}");
        let collection = Source::record(line).read().with_context(place)?;
        let moves = collection.first_game().with_context(place)?;
        let moves = moves.on(empty.size()).with_context(place)?;
        empty.followed_by(moves.moves()).with_context(place)
    };
    lines.map(read).collect()
}
