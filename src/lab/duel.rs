//! A match on openings played from both sides. Node budgets set the effort, so the result does
//! not depend on the machine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{RuleOption, openings, read_network, read_text};
use crate::{
    engine::{Engine, Level, SearchLimits, SearchMode},
    rules::{Game, Point, Stone},
};

#[derive(clap::Args)]
pub struct Options {
    /// A level from 1 to 5, or a weights file
    first: String,
    /// A level from 1 to 5, or a weights file
    second: String,
    /// A file of openings, one a line
    #[arg(long)]
    openings: PathBuf,
    /// The search for each move of a weights file
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    #[command(flatten)]
    under: RuleOption,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

struct Player {
    engine: Engine,
    limits: SearchLimits,
}

impl Player {
    fn new(name: &str, nodes: u64) -> Result<Self> {
        Ok(match name.parse().ok().and_then(Level::from_number) {
            Some(level) => Self {
                engine: Engine::new(),
                limits: SearchLimits::level(level, 0),
            },
            None => Self {
                engine: Engine::with_network(Some(read_network(Path::new(name))?)),
                limits: SearchLimits {
                    mode: SearchMode::Play,
                    table_entries: nodes,
                    ..SearchLimits::analysis(nodes)
                },
            },
        })
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Option<Point> {
        let limits = SearchLimits {
            seed,
            ..self.limits
        };
        Some(self.engine.search(game, limits, &|| false, None)?.best)
    }
}

pub fn run(options: &Options) -> Result<()> {
    let path = options.openings.display();
    let openings = openings::parse(&read_text(&options.openings)?, options.under.rule)
        .context(path.to_string())?;
    ensure!(!openings.is_empty(), "{path} holds no openings");
    let mut first = Player::new(&options.first, options.nodes)?;
    let mut second = Player::new(&options.second, options.nodes)?;
    let mut pairs = Vec::new();
    for (opening, seed) in openings.iter().zip(u64::from(options.seed) << 32..) {
        let mut pair = [0; 2];
        for (halves, side) in pair.iter_mut().zip(Stone::BOTH) {
            let mut game = opening.clone();
            while !game.is_over() {
                let player = if game.turn() == side {
                    &mut first
                } else {
                    &mut second
                };
                game.play(player.choose(&game, seed).context("a player has no move")?)?;
            }
            *halves = game
                .winner()
                .map_or(1, |winner| 2 * u8::from(winner == side));
        }
        pairs.push(pair);
        if pairs.len() % 20 == 0 && pairs.len() < openings.len() {
            eprintln!("{}", summary(&pairs));
        }
    }
    println!(
        "{} against {}: {}",
        options.first,
        options.second,
        summary(&pairs)
    );
    Ok(())
}

/// Results are in half points. An opening's two games are not independent, so the 95% interval
/// is over pairs.
fn summary(pairs: &[[u8; 2]]) -> String {
    let [losses, draws, wins] =
        [0, 1, 2].map(|halves| pairs.iter().flatten().filter(|&&h| h == halves).count());
    let count = pairs.len() as f64;
    let percents = pairs.iter().map(|[a, b]| 25.0 * f64::from(a + b));
    let mean = percents.clone().sum::<f64>() / count;
    let variance = percents
        .map(|percent| (percent - mean).powi(2))
        .sum::<f64>()
        / count;
    let margin = 1.96 * (variance / count).sqrt();
    format!("{wins} won, {losses} lost, {draws} drawn, {mean:.1}% ± {margin:.1}")
}
