//! A match on openings played from both sides. Node budgets set the effort, so the result does
//! not depend on the machine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::{
    files::{append_to, read_text, read_weights},
    openings,
    pairs::{Player, play_pair},
    record::write_records,
    rule_option::BoardOption,
};
use crate::{
    engine::{Strength, training::Tuning},
    rules::Game,
};

/// The log-likelihood ratio at which a test errs one time in twenty.
const CONVINCING: f64 = 2.94;
/// Fewer pairs than this say too little about their own variance.
const FEWEST_PAIRS: usize = 40;
/// The pairs that are played between two looks at the score.
const AT_ONCE: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// A level from 1 to 5, a step such as step7, or a weights file
    first: String,
    /// A level from 1 to 5, a step such as step7, or a weights file
    second: String,
    /// A file of openings, one a line
    #[arg(long)]
    openings: PathBuf,
    /// The search for each move of a weights file
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Changes to the first's tunables, such as futility=40,razoring=200
    #[arg(long, default_value = "")]
    first_set: Tuning,
    /// Changes to the second's tunables
    #[arg(long, default_value = "")]
    second_set: Tuning,
    /// Stop once a sequential test (SPRT) decides between a gain of this many Elo and none
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// Add the games to this file, to train on
    #[arg(long)]
    record: Option<PathBuf>,
    #[command(flatten)]
    on: BoardOption,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

fn player(name: &str, tuning: Tuning, nodes: u64) -> Result<Player> {
    let number = |text: &str| text.parse().ok();
    let strength = match name.strip_prefix("step") {
        Some(step) => number(step).and_then(Strength::from_number),
        None => number(name).and_then(Strength::from_level),
    };
    let mut player = match strength {
        Some(strength) => Player::at_step(strength),
        None => Player::new(read_weights(Path::new(name))?, nodes),
    };
    player.tuning = tuning;
    Ok(player)
}

pub fn run(options: &Options) -> Result<()> {
    let path = options.openings.display();
    let openings = openings::parse(&read_text(&options.openings)?, &options.on.empty()?)
        .context(path.to_string())?;
    ensure!(!openings.is_empty(), "{path} holds no openings");
    let players = [
        player(&options.first, options.first_set, options.nodes)?,
        player(&options.second, options.second_set, options.nodes)?,
    ];
    let mut file = options.record.as_deref().map(append_to).transpose()?;
    let mut pairs = Vec::new();
    for batch in
        Vec::from_iter(openings.iter().zip(u64::from(options.seed) << 32..)).chunks(AT_ONCE)
    {
        let play = |&(opening, seed): &(&Game, u64)| play_pair(&players, opening, seed);
        for pair in batch.par_iter().map(play).collect::<Result<Vec<_>>>()? {
            pairs.push(pair.halves);
            if let Some(file) = &mut file {
                write_records(file, &pair.records)?;
            }
        }
        if let Some(is_gain) = options.sprt.and_then(|elo| verdict(&pairs, elo)) {
            eprintln!("The test {}.", if is_gain { "passed" } else { "failed" });
            break;
        }
        if pairs.len() < openings.len() {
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

/// The first's share of the points, and the variance of that figure. An opening's two games are
/// not independent, so it is over pairs.
pub fn score(pairs: &[[u8; 2]]) -> (f64, f64) {
    let count = pairs.len() as f64;
    let shares = pairs.iter().map(|[a, b]| f64::from(a + b) / 4.0);
    let mean = shares.clone().sum::<f64>() / count;
    let squares: f64 = shares.map(|share| (share - mean).powi(2)).sum();
    (mean, squares / count / count)
}

/// Whether the first is `elo` stronger rather than equal, once the pairs are enough to say.
fn verdict(pairs: &[[u8; 2]], elo: f64) -> Option<bool> {
    let ((mean, variance), hoped) = (score(pairs), 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
    let evidence = (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance);
    (pairs.len() >= FEWEST_PAIRS && evidence.abs() >= CONVINCING).then_some(evidence > 0.0)
}

/// With a 95% interval.
pub fn summary(pairs: &[[u8; 2]]) -> String {
    let [losses, draws, wins] =
        [0, 1, 2].map(|halves| pairs.iter().flatten().filter(|&&h| h == halves).count());
    let (mean, variance) = score(pairs);
    let (mean, margin) = (100.0 * mean, 196.0 * variance.sqrt());
    format!("{wins} won, {losses} lost, {draws} drawn, {mean:.1}% ± {margin:.1}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let pairs = |won, lost| [vec![[2, 2]; won], vec![[0, 0]; lost], vec![[2, 0]; 100]].concat();
        assert_eq!(verdict(&pairs(52, 48), 20.0), None);
        assert_eq!(verdict(&pairs(75, 25), 20.0), Some(true));
        assert_eq!(verdict(&pairs(1000, 1000), 20.0), Some(false));
        assert_eq!(verdict(&[[2, 2]; 5], 20.0), None);
    }
}
