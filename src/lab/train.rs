//! Fits the network to self-play games.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::{
    files::{read_text, read_weights, write},
    learner::Learner,
    loss::Loss,
    model::Pass,
    rule_option::RuleOption,
    samples::{self, Sample},
};
use crate::engine::training::decode;

const BATCH: usize = 1024;
/// The samples over which the rate rises from zero. Full steps from the start kill channels.
const WARM_UP: f32 = 150_000.0;
/// One game in this many is kept aside to measure the loss.
const HELD_OUT: usize = 25;

#[derive(clap::Args)]
pub struct Options {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The weights file to write. A checkpoint is kept beside it
    #[arg(long)]
    out: PathBuf,
    /// Start from these weights, which may be another rule's
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 12)]
    epochs: u32,
    /// The first learning rate. It falls to zero
    #[arg(long, default_value_t = 0.015)]
    rate: f32,
    /// The share of a position's target that comes from how the game went on, not its own score
    #[arg(long, default_value_t = 0.5)]
    hindsight: f32,
    #[command(flatten)]
    under: RuleOption,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let start = options
        .from
        .as_deref()
        .map(|path| read_weights(path, decode))
        .transpose()?;
    let mut hasher = DefaultHasher::new();
    (
        &start,
        options.under.rule as u8,
        options.epochs,
        options.rate.to_bits(),
        options.hindsight.to_bits(),
        options.seed,
    )
        .hash(&mut hasher);
    let (training, held_out) = load(options, &mut hasher)?;
    ensure!(!training.is_empty(), "there are too few games to train on");
    eprintln!(
        "{} positions, and {} held out",
        training.len(),
        held_out.len()
    );

    let checkpoint = Checkpoint {
        path: options.out.with_extension("checkpoint"),
        run: hasher.finish(),
    };
    let seeded = |epoch: u32| Rng::with_seed(u64::from(options.seed) << 32 | u64::from(epoch));
    let mut learner = Learner::new(options.under.rule, &mut seeded(0));
    if let Some(start) = &start {
        learner.adopt(start);
    }
    let warm_up = WARM_UP.min(training.len() as f32);
    let mut pass = Pass::default();
    for epoch in checkpoint.restore(&mut learner) + 1..=options.epochs {
        let mut order: Vec<&Sample> = training.iter().collect();
        seeded(epoch).shuffle(&mut order);
        let mut loss = Loss::default();
        for (number, batch) in order.chunks(BATCH).enumerate() {
            let (models, mut gradients) = (learner.models(), learner.zeros());
            warm(batch);
            for sample in batch {
                let set = learner.set(sample.turn);
                models[set].forward(sample, &mut pass);
                models[set].backward(
                    sample,
                    &loss.add(sample, &pass),
                    &mut pass,
                    &mut gradients[set],
                );
            }
            let done = (epoch - 1) as f32 + (number * BATCH) as f32 / order.len() as f32;
            let warmth = (done * order.len() as f32 / warm_up).min(1.0);
            learner.step(
                &gradients,
                options.rate * warmth * (1.0 - done / options.epochs as f32),
            );
        }
        checkpoint.save(&learner, epoch)?;
        let (seen, unseen) = (loss.means(), measure(&learner, &held_out).means());
        eprintln!("epoch {epoch}: loss on (values, moves) {seen:.4?}, held out {unseen:.4?}");
    }
    write(&options.out, &learner.weights_file())
}

/// Reads a batch through at once, so that the waits for memory overlap.
fn warm(batch: &[&Sample]) {
    let points = batch
        .iter()
        .flat_map(|sample| sample.points.iter().step_by(5));
    std::hint::black_box(points.fold(0, |all, point| all ^ point.cell));
}

fn load(options: &Options, hasher: &mut impl Hasher) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in &options.games {
        let text = read_text(path)?;
        text.hash(hasher);
        for (line, number) in text.lines().zip(1..) {
            let place = || format!("{}, line {number}", path.display());
            let set = if number % HELD_OUT == 0 {
                &mut held_out
            } else {
                &mut training
            };
            set.extend(
                samples::from_line(line, options.under.rule, options.hindsight)
                    .with_context(place)?,
            );
        }
    }
    Ok((training, held_out))
}

fn measure(learner: &Learner, samples: &[Sample]) -> Loss {
    let (models, mut loss) = (learner.models(), Loss::default());
    let mut pass = Pass::default();
    for sample in samples {
        models[learner.set(sample.turn)].forward(sample, &mut pass);
        loss.add(sample, &pass);
    }
    loss
}

/// The learner's state after an epoch. `run` identifies the games and options that led to it.
struct Checkpoint {
    path: PathBuf,
    run: u64,
}

impl Checkpoint {
    fn save(&self, learner: &Learner, epoch: u32) -> Result<()> {
        let mut bytes = [&self.run.to_le_bytes()[..], &epoch.to_le_bytes()].concat();
        bytes.extend(learner.state.iter().flatten().flat_map(|x| x.to_le_bytes()));
        // Renaming is atomic, so an interruption leaves the last checkpoint whole.
        let draft = self.path.with_extension("draft");
        write(&draft, &bytes)?;
        Ok(fs::rename(draft, &self.path)?)
    }

    /// The epochs already done: none, unless there is a whole checkpoint of this run.
    fn restore(&self, learner: &mut Learner) -> u32 {
        let bytes = fs::read(&self.path).unwrap_or_default();
        let body = bytes
            .strip_prefix(&self.run.to_le_bytes())
            .unwrap_or_default();
        match body.as_chunks() {
            ([epoch, numbers @ ..], []) if numbers.len() == 3 * learner.state[0].len() => {
                for (x, bytes) in learner.state.iter_mut().flatten().zip(numbers) {
                    *x = f32::from_le_bytes(*bytes);
                }
                u32::from_le_bytes(*epoch)
            }
            _ => 0,
        }
    }
}
