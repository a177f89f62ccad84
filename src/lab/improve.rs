//! The training loop: play, train, gate, repeat. Its folder holds all that it has done, so it
//! carries on from any interruption.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use super::{
    duel::{score, summary},
    files::{read_text, read_weights, write},
    openings,
    pairs::{Player, play_pair},
    selfplay::{self, Effort},
    train::{Schedule, train},
};
use crate::engine::training::Weights;

/// Begins the verdict on weights that the next round starts from.
const PASSED: &str = "passed";

#[derive(clap::Args)]
pub struct Options {
    /// For each round's games, weights and verdict. Every .txt file in it is trained on
    folder: PathBuf,
    /// How many rounds the folder should hold in the end
    #[arg(long)]
    rounds: u32,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    schedule: Schedule,
    /// The openings on which new weights meet the best so far
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    gate_pairs: u64,
    /// The search for each move of that match
    #[arg(long, default_value_t = 16_000)]
    gate_nodes: u64,
    /// The first round's seed, less one. A new folder needs new seeds, or it may play the same openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.folder;
    options.schedule.check()?;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let mut best = first_weights(folder)?;
    for round in 1..=options.rounds {
        let [games, weights, verdict] =
            ["txt", "bin", "verdict"].map(|kind| folder.join(format!("round-{round:03}.{kind}")));
        if !verdict.exists() {
            let seed = options.seed.wrapping_add(round);
            selfplay::fill(&games, &best, options.effort, false, seed)?;
            train(
                &files(folder, "txt")?,
                Some(&best),
                options.effort.only,
                &options.schedule,
                seed,
                &weights,
            )?;
            write(
                &verdict,
                gate(read_weights(&weights)?, &best, options, seed)?.as_bytes(),
            )?;
        }
        let verdict = read_text(&verdict)?;
        print!("{} {verdict}", weights.display());
        if verdict.starts_with(PASSED) {
            best = read_weights(&weights)?;
        }
    }
    Ok(())
}

/// Those that were built in when the folder was begun. If others have been shipped since, from
/// elsewhere, a round could pass its gate and yet be the weaker.
fn first_weights(folder: &Path) -> Result<Arc<Weights>> {
    let (first, built_in) = (folder.join("round-000.bin"), Weights::built_in().file());
    if !first.exists() {
        write(&first, &built_in)?;
    }
    let is_built_in = |path: &PathBuf| fs::read(path).is_ok_and(|bytes| bytes == built_in);
    ensure!(
        files(folder, "bin")?.iter().any(is_built_in),
        "the built-in weights are not from {}: use a new folder, and a new --seed",
        folder.display()
    );
    read_weights(&first)
}

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == extension));
    paths.sort();
    Ok(paths)
}

/// New weights pass if they score more than half, over the boards of self-play.
fn gate(new: Arc<Weights>, best: &Arc<Weights>, options: &Options, seed: u32) -> Result<String> {
    let players = [new, Arc::clone(best)].map(|it| Player::new(it, options.gate_nodes));
    let play = |number: u64| {
        // Self-play counts up from the same seed, so these openings are others.
        let mut rng = Rng::with_seed(!(u64::from(seed) << 32 | number));
        let opening = openings::for_a_match(best, &options.effort.board(number), &mut rng)?;
        Ok(play_pair(&players, &opening, 0)?.halves)
    };
    let pairs = (0..options.gate_pairs).into_par_iter().map(play);
    let pairs = pairs.collect::<Result<Vec<_>>>()?;
    let word = if score(&pairs).0 > 0.5 {
        PASSED
    } else {
        "failed"
    };
    Ok(format!("{word}: {}\n", summary(&pairs)))
}
