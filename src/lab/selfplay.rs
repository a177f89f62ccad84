//! Games of the engine against itself, labelled with its scores and choices.

use std::{io::Read, path::PathBuf, sync::Arc};

use anyhow::{Context, Result};
use fastrand::Rng;

use super::{
    files::{append_to, read_network},
    label::{Label, LabelledMove, write_game},
    openings,
    rule_option::RuleOption,
};
use crate::{
    engine::{
        Engine, SearchLimits, Strength, light_move,
        training::{Network, PARAMETERS, Tuning},
    },
    rules::{Demand, Game},
};

/// Longer games are nearly all dead draws.
const LONGEST: usize = 90;
/// A game stops after this many searches have seen its end.
const DECIDED_LABELS: usize = 3;
/// How often a hasty move is played, so that the network also meets the positions that a
/// search passes through and good play avoids.
const HASTY_PERCENT: u8 = 8;
const HASTY: SearchLimits = SearchLimits {
    noise: 400,
    ..SearchLimits::analysis(40)
};

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// How many games the file should hold in the end
    #[arg(long)]
    games: u64,
    /// The search for each move
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    /// Use this network instead of the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Start from nothing: Casual picks the moves, and a blank network scores them
    #[arg(long, conflicts_with = "weights")]
    casual: bool,
    /// Changes to the search's tunables, such as futility=40,razoring=200
    #[arg(long, default_value = "")]
    set: Tuning,
    #[command(flatten)]
    under: RuleOption,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let network = match &options.weights {
        Some(path) => Some(read_network(path)?),
        None if options.casual => Network::read(&[0; 2 * PARAMETERS]).map(Arc::new),
        None => None,
    };
    // Hasty moves have their own, to keep their misjudgements out of the other's table.
    let mut engines = [network.clone(), network].map(Engine::with_network);
    engines[0].tuning = options.set;
    let mut file = append_to(&options.file)?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    for number in text.lines().count() as u64..options.games {
        let mut rng = Rng::with_seed(u64::from(options.seed) << 32 | number);
        let labelled_moves = play(&mut engines, &mut rng, options)?;
        write_game(&mut file, &labelled_moves)?;
        if (number + 1) % 1000 == 0 {
            eprintln!("{} of {} games", number + 1, options.games);
        }
    }
    Ok(())
}

fn play(
    [engine, hasty]: &mut [Engine; 2],
    rng: &mut Rng,
    options: &Options,
) -> Result<Vec<LabelledMove>> {
    let mut game = openings::balanced(
        engine,
        &Game::new(options.under.rule),
        rng,
        options.nodes / 8,
        0.25,
    )?;
    let mut labelled_moves = LabelledMove::unlabelled(&game.points());
    engine.forget();
    let mut decided = 0;
    let limits = SearchLimits {
        keep_table: true,
        table_entries: 8 * options.nodes,
        ..SearchLimits::analysis(options.nodes)
    };
    while !game.is_over() && labelled_moves.len() < LONGEST && decided < DECIDED_LABELS {
        let labelled = if let Demand::Block(point) = game.demand() {
            LabelledMove {
                played: point,
                label: None,
            }
        } else {
            let Label { score, best } = search(engine, &game, limits)?;
            let seed = rng.u64(..);
            decided = if score.is_decided() { decided + 1 } else { 0 };
            let casual = options
                .casual
                .then(|| light_move(&game, Strength::CASUAL, seed));
            let best = casual.flatten().unwrap_or(best);
            let is_hasty = !options.casual && rng.u8(0..100) < HASTY_PERCENT;
            LabelledMove {
                played: if is_hasty {
                    search(hasty, &game, SearchLimits { seed, ..HASTY })?.best
                } else {
                    best
                },
                label: Some(Label { score, best }),
            }
        };
        game.play(labelled.played)?;
        labelled_moves.push(labelled);
    }
    Ok(labelled_moves)
}

fn search(engine: &mut Engine, game: &Game, limits: SearchLimits) -> Result<Label> {
    let report = engine.search(game, limits, &|| false, None);
    let report = report.context("the search gave no move")?;
    Ok(Label {
        score: report.score.context("the search gave no score")?,
        best: report.best,
    })
}
