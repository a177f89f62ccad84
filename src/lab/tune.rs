//! Tunes the search by SPSA: every tunable is stepped up or down at random, that player meets its
//! opposite, and all move a little towards the winner.

use std::{fmt, path::PathBuf, str::FromStr, sync::Arc};

use anyhow::{Context, Error, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use super::{
    files::{append_to, weights_or_built_in},
    openings,
    pairs::{Player, play_pair},
    record::write_records,
    selfplay::board,
};
use crate::engine::training::Tuning;

/// Past this, a tunable could overflow the search's arithmetic.
const MOST: i32 = 2000;
/// The pairs that are played between two adjustments.
const AT_ONCE: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// How many openings to play from both sides
    #[arg(long, default_value_t = 5000)]
    pairs: u32,
    /// The search for each move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Start with these changes, such as futility=40,razoring=200
    #[arg(long, default_value = "")]
    set: Tuning,
    /// The share of its step that a tunable moves for a game won. It falls to zero
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
    /// Use these weights instead of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Add the games to this file, to train on
    #[arg(long)]
    record: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let weights = weights_or_built_in(options.weights.as_deref())?;
    let mut file = options.record.as_deref().map(append_to).transpose()?;
    let mut start = options.set;
    let (mut values, steps): (Vec<f64>, Vec<f64>) = (start.tunables().into_iter())
        .map(|(_, value, step)| (f64::from(*value), f64::from(step)))
        .unzip();
    for numbers in Vec::from_iter(0..options.pairs).chunks(AT_ONCE) {
        let play = |&number: &u32| {
            let mut rng = Rng::with_seed(u64::from(options.seed) << 32 | u64::from(number));
            let shifts = Vec::from_iter(
                steps
                    .iter()
                    .map(|&step| if rng.bool() { step } else { -step }),
            );
            let players = [1.0, -1.0].map(|sign| {
                let mut player = Player::new(Arc::clone(&weights), options.nodes);
                player.tuning = rounded(&shifted(&values, &shifts, sign));
                player
            });
            let opening = openings::for_a_match(&weights, &board(number.into()), &mut rng)?;
            Ok((shifts, play_pair(&players, &opening, 0)?))
        };
        let rate = options.rate * f64::from(options.pairs - numbers[0]) / f64::from(options.pairs);
        for (shifts, pair) in numbers.par_iter().map(play).collect::<Result<Vec<_>>>()? {
            let [black, white] = pair.halves;
            values = shifted(&values, &shifts, rate * (f64::from(black + white) - 2.0));
            if let Some(file) = &mut file {
                write_records(file, &pair.records)?;
            }
        }
        if numbers[0] % 100 == 0 {
            eprintln!("{} pairs: {}", numbers[0], rounded(&values));
        }
    }
    println!("{}", rounded(&values));
    Ok(())
}

fn shifted(values: &[f64], shifts: &[f64], factor: f64) -> Vec<f64> {
    let shift =
        |(value, shift): (&f64, &f64)| (value + factor * shift).clamp((-MOST).into(), MOST.into());
    values.iter().zip(shifts).map(shift).collect()
}

fn rounded(values: &[f64]) -> Tuning {
    let mut tuning = Tuning::BUILT_IN;
    for ((_, tunable, _), value) in tuning.tunables().into_iter().zip(values) {
        *tunable = value.round() as i32;
    }
    tuning
}

impl fmt::Display for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuning = *self;
        let settings = tuning
            .tunables()
            .into_iter()
            .map(|(name, value, _)| format!("{name}={value}"));
        f.write_str(&Vec::from_iter(settings).join(","))
    }
}

/// Reads changes to the built-in values.
impl FromStr for Tuning {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut tuning = Self::BUILT_IN;
        for setting in text.split(',').filter(|setting| !setting.is_empty()) {
            let (name, value) = setting.split_once('=').context("expected name=value")?;
            let found = tuning
                .tunables()
                .into_iter()
                .find(|tunable| tunable.0 == name);
            let (_, tunable, _) = found.with_context(|| format!("no tunable is named {name}"))?;
            *tunable = value.parse()?;
            ensure!(
                (-MOST..=MOST).contains(tunable),
                "{name} runs from -{MOST} to {MOST}"
            );
        }
        Ok(tuning)
    }
}
