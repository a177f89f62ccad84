//! Random openings that neither side is likely to win. Black wins from the empty board.

use std::io::{self, Write};

use anyhow::{Context, Result};
use fastrand::Rng;

use crate::{
    engine::Engine,
    records::{self, Format},
    rules::{Game, Point},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    count: u32,
    /// The search that judges an opening
    #[arg(long, default_value_t = 30_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut engine = Engine::new();
    let mut rng = Rng::with_seed(options.seed);
    for _ in 0..options.count {
        let game = balanced(&mut engine, &mut rng, options.nodes, 0.08)?;
        writeln!(io::stdout(), "{}", Format::Text.export(&game))?;
    }
    Ok(())
}

/// An opening in which a search of `nodes` puts the chances within `tolerance` of even.
pub fn balanced(engine: &mut Engine, rng: &mut Rng, nodes: u64, tolerance: f32) -> Result<Game> {
    loop {
        let game = scattered(rng)?;
        // A glance rejects most for a fraction of the cost.
        let is_even = |(nodes, tolerance)| {
            let analysis = engine.analyse(&game, nodes);
            analysis.is_some_and(|analysis| (analysis.chance - 0.5).abs() <= tolerance)
        };
        let looks = [(nodes / 32, 2.0 * tolerance), (nodes, tolerance)];
        if looks.into_iter().all(is_even) {
            return Ok(game);
        }
    }
}

/// Two to seven stones close together, anywhere on the board.
fn scattered(rng: &mut Rng) -> Result<Game> {
    let (stones, span) = (rng.u8(2..=7), rng.u8(4..=7));
    let [left, top] = [(); 2].map(|()| rng.u8(0..=15 - span));
    random(stones.into(), || {
        let [column, row] = [left, top].map(|start| (start + rng.u8(0..span)).into());
        Point::new(column, row)
    })
}

/// A game of `stones` moves from `draw`. A point that is taken is drawn again.
pub fn random(stones: usize, mut draw: impl FnMut() -> Option<Point>) -> Result<Game> {
    let mut game = Game::default();
    while game.moves().len() < stones {
        let point = draw().context("a stone is off the board")?;
        if game.board()[point].is_none() {
            game.play(point)?;
        }
    }
    Ok(game)
}

pub fn parse(text: &str) -> Result<Vec<Game>> {
    let lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty());
    let read = |(line, number): (&str, u32)| {
        let imported = records::import(line.as_bytes());
        Ok(imported.with_context(|| format!("line {number}"))?.game)
    };
    lines.map(read).collect()
}
