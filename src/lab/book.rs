//! The even openings that the engine deals, as `engine::even_opening` reads them.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::{
    files::{weights_or_built_in, write},
    openings::{is_even, scattered},
    rule_option::RuleOption,
};
use crate::{
    engine::Engine,
    rules::{Game, Point, Size},
};

/// Draws in a row that may fail before the shapes are taken to have run out.
const PATIENCE: u32 = 100_000;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// The longest of the searches that judge an opening
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// Use these weights instead of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    #[command(flatten)]
    under: RuleOption,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut engine = Engine::with_weights(weights_or_built_in(options.weights.as_deref())?);
    let mut rng = Rng::with_seed(options.seed);
    let (mut book, mut seen, mut failures) = (Vec::new(), BTreeSet::new(), 0);
    while seen.len() < options.count {
        let game = scattered(&Game::new(options.under.rule), 3, &mut rng)?;
        let stones: [Point; 3] = game.points()[..].try_into()?;
        let is_inside = |point: &Point| {
            [point.column(), point.row()]
                .iter()
                .all(|at| (1..Size::USUAL.lines() - 1).contains(at))
        };
        let mut looks = [(256, 0.12), (16, 0.07), (1, 0.05)].into_iter();
        if stones.iter().all(is_inside)
            && !seen.contains(&likeness(stones))
            && looks.all(|(share, tolerance)| {
                is_even(&mut engine, &game, options.nodes / share, tolerance)
            })
        {
            seen.insert(likeness(stones));
            book.extend(stones.map(|point| point.index() as u8));
            failures = 0;
        }
        failures += 1;
        ensure!(
            failures < PATIENCE,
            "only {} even openings were found",
            seen.len()
        );
    }
    write(&options.file, &book)
}

/// The same for openings that differ only by a shift, a reflection or the order of Black's stones.
fn likeness([first, white, last]: [Point; 3]) -> [usize; 3] {
    let distance = |a: Point, b: Point| {
        a.column().abs_diff(b.column()).pow(2) + a.row().abs_diff(b.row()).pow(2)
    };
    let (a, b) = (distance(first, white), distance(last, white));
    [distance(first, last), a.min(b), a.max(b)]
}
