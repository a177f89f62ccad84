//! Tunes the search by SPSA: every tunable is stepped up or down at random, that player meets its
//! opposite, and all move a little towards the winner.

use std::{fmt, path::PathBuf, str::FromStr};

use anyhow::{Context, Error, Result, ensure};
use fastrand::Rng;

use super::{
    files::read_network,
    openings,
    pairs::{Player, Referee},
    rule_option::RuleOption,
};
use crate::engine::{Engine, training::Tuning};
use crate::rules::Game;

/// Past this, a tunable could overflow the search's arithmetic.
const MOST: i32 = 2000;
/// The search that judges an opening.
const OPENING_NODES: u64 = 2000;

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
    /// Use this network instead of the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Add the games to this file, to train on
    #[arg(long)]
    record: Option<PathBuf>,
    #[command(flatten)]
    under: RuleOption,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let network = options.weights.as_deref().map(read_network).transpose()?;
    let mut players = [(); 2].map(|()| Player::with_network(network.clone(), options.nodes));
    let (mut judge, mut referee) = (
        Engine::with_network(network),
        Referee::new(options.record.as_deref())?,
    );
    let (mut rng, mut start) = (Rng::with_seed(options.seed), options.set);
    let (mut values, steps): (Vec<f64>, Vec<f64>) = (start.tunables().into_iter())
        .map(|(_, value, step)| (f64::from(*value), f64::from(step)))
        .unzip();
    for pair in 0..options.pairs {
        let shifts = Vec::from_iter(
            steps
                .iter()
                .map(|&step| if rng.bool() { step } else { -step }),
        );
        for (player, sign) in players.iter_mut().zip([1.0, -1.0]) {
            player.engine.tuning = rounded(&shifted(&values, &shifts, sign));
        }
        let opening = openings::balanced(
            &mut judge,
            &Game::new(options.under.rule),
            &mut rng,
            OPENING_NODES,
            0.1,
        )?;
        let [black, white] = referee.play_pair(&mut players, &opening, 0)?;
        let rate = options.rate * f64::from(options.pairs - pair) / f64::from(options.pairs);
        values = shifted(&values, &shifts, rate * (f64::from(black + white) - 2.0));
        if (pair + 1) % 100 == 0 {
            eprintln!("{} pairs: {}", pair + 1, rounded(&values));
        }
    }
    println!("{}", rounded(&values));
    Ok(())
}

fn shifted(values: &[f64], shifts: &[f64], factor: f64) -> Vec<f64> {
    let shift = |(value, shift): (&f64, &f64)| (value + factor * shift).clamp(0.0, MOST.into());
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
            ensure!((0..=MOST).contains(tunable), "{name} runs from 0 to {MOST}");
        }
        Ok(tuning)
    }
}
