//! Fits the network to self-play games.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use super::{
    checkpoint::Checkpoint,
    files::{read_text, read_weights, write},
    head::add,
    learner::Learner,
    loss::{Loss, emphasis},
    model::{Model, Pass},
    record::Record,
    rule_option::parse_rule,
    samples::{Sample, samples},
};
use crate::{
    engine::training::{PARAMETERS, Weights},
    rules::Rule,
};

const BATCH: usize = 1024;
/// A batch is shared out among the threads in parts of one size, so their number changes nothing.
const PART: usize = 256;
/// Samples take hundreds of times the room of their games, so only so many games' are shuffled together.
const GAMES_AT_ONCE: usize = 3000;
/// The games over which the rate rises from zero. Full steps from the start kill channels.
const WARM_UP: f32 = 5000.0;
/// One game in this many is kept aside to measure the loss. Self-play's boards come in turn, and
/// a prime meets them all.
const HELD_OUT: usize = 23;

#[derive(clap::Args)]
pub struct Options {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The weights file to write. A checkpoint is kept beside it
    #[arg(long)]
    out: PathBuf,
    /// Start from these weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Train this rule's heads alone, so that no other rule's play changes
    #[arg(long, value_name = "RULE", value_parser = parse_rule, requires = "from")]
    only: Option<Rule>,
    #[command(flatten)]
    schedule: Schedule,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

#[derive(clap::Args, Debug)]
pub struct Schedule {
    #[arg(long, default_value_t = 3)]
    epochs: u32,
    /// The first learning rate. It falls to zero
    #[arg(long, default_value_t = 0.008)]
    rate: f32,
    /// The share of a position's target that comes from how the game went on, not its own score
    #[arg(long, default_value_t = 0.5)]
    hindsight: f32,
}

impl Schedule {
    pub fn check(&self) -> Result<()> {
        let is_a_rate = self.rate > 0.0 && self.rate.is_finite();
        ensure!(is_a_rate, "the rate must be above 0, and finite");
        let is_a_share = (0.0..=1.0).contains(&self.hindsight);
        ensure!(is_a_share, "hindsight runs from 0 to 1");
        Ok(())
    }
}

pub fn run(options: &Options) -> Result<()> {
    let start = options.from.as_deref().map(read_weights).transpose()?;
    train(
        &options.games,
        start.as_deref(),
        options.only,
        &options.schedule,
        options.seed,
        &options.out,
    )
}

pub fn train(
    files: &[PathBuf],
    start: Option<&Weights>,
    only: Option<Rule>,
    schedule: &Schedule,
    seed: u32,
    out: &Path,
) -> Result<()> {
    schedule.check()?;
    if out.exists() {
        read_weights(out).context("only weights are overwritten")?;
    }
    let mut hasher = DefaultHasher::new();
    (
        start.map(|it| &it.numbers),
        format!("{only:?} {schedule:?}"),
        seed,
    )
        .hash(&mut hasher);
    let (mut training, mut held_out) = load(files, &mut hasher)?;
    for games in [&mut training, &mut held_out] {
        games.retain(|game| only.is_none_or(|rule| game.rule == rule));
    }
    let is_labelled = |record: &Record| record.moves.iter().any(|it| it.label.is_some());
    ensure!(
        training.iter().any(is_labelled),
        "there are too few games to train on"
    );
    eprintln!("{} games, and {} held out", training.len(), held_out.len());

    let checkpoint = Checkpoint {
        path: out.with_extension("checkpoint"),
        run: hasher.finish(),
    };
    let seeded = |epoch: u32| Rng::with_seed(u64::from(seed) << 32 | u64::from(epoch));
    let mut learner = Learner::new(&mut seeded(0));
    start.inspect(|start| learner.adopt(start));
    only.inspect(|&rule| learner.keep_to(rule));
    let mut passes: [Pass; BATCH / PART] = Default::default();
    let count = training.len() as f32;
    for epoch in checkpoint.restore(&mut learner) + 1..=schedule.epochs {
        let (mut order, mut rng) = (Vec::from_iter(&training), seeded(epoch));
        rng.shuffle(&mut order);
        let (mut loss, mut done) = (Loss::default(), (epoch - 1) as f32 * count);
        for games in order.chunks(GAMES_AT_ONCE) {
            let mut samples = expand(games, schedule.hindsight);
            rng.shuffle(&mut samples);
            for (number, batch) in samples.chunks(BATCH).enumerate() {
                let done = done + (games.len() * number * BATCH) as f32 / samples.len() as f32;
                let warmth = (done / WARM_UP.min(count)).min(1.0);
                let left = 1.0 - done / (count * schedule.epochs as f32);
                let slopes = gradient(&learner, batch, &mut passes, &mut loss);
                learner.step(slopes, schedule.rate * warmth * left);
            }
            done += games.len() as f32;
        }
        checkpoint.save(&learner, epoch)?;
        let (seen, unseen) = (
            loss.means(),
            measure(&learner, &held_out, schedule.hindsight).means(),
        );
        eprintln!("epoch {epoch}: loss on (values, moves) {seen:.4?}, held out {unseen:.4?}");
    }
    write(out, &learner.weights().file())
}

fn expand(games: &[&Record], hindsight: f32) -> Vec<Sample> {
    games
        .par_iter()
        .flat_map_iter(|game| samples(game, hindsight))
        .collect()
}

/// The slopes of the batch's loss, which is added to `loss`.
fn gradient(learner: &Learner, batch: &[Sample], passes: &mut [Pass], loss: &mut Loss) -> Vec<f32> {
    let model = Model::new(&learner.rounded());
    let learn = |(part, pass): (&[Sample], &mut Pass)| {
        let (mut gradient, mut loss) = (Model::zero(), Loss::default());
        warm(part);
        for sample in part {
            let activations = model.forward(sample, pass);
            let mut slopes = loss.add(sample, activations.value, &pass.ratings);
            let emphasis = emphasis(activations.value, sample.target);
            slopes.ratings.iter_mut().for_each(|it| *it *= emphasis);
            model.backward(sample, &activations, &slopes, pass, &mut gradient);
        }
        (gradient.by_weight(), loss)
    };
    let parts: Vec<_> = batch.par_chunks(PART).zip(passes).map(learn).collect();
    let mut sum = vec![0.0; PARAMETERS];
    for (slopes, part) in &parts {
        add(&mut sum, slopes, 1.0);
        loss.merge(part);
    }
    sum
}

/// Reads the samples through at once, so that the waits for memory overlap.
fn warm(samples: &[Sample]) {
    let points = samples
        .iter()
        .flat_map(|sample| sample.points.iter().step_by(4));
    std::hint::black_box(points.fold(0, |all, point| all ^ point.cell));
}

fn load(files: &[PathBuf], hasher: &mut impl Hasher) -> Result<(Vec<Record>, Vec<Record>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in files {
        let text = read_text(path)?;
        text.hash(hasher);
        let records: Vec<Result<Record>> = text.par_lines().map(str::parse).collect();
        for (number, record) in records.into_iter().enumerate() {
            let place = || format!("{}, line {}", path.display(), number + 1);
            let set = if is_held_out(number) {
                &mut held_out
            } else {
                &mut training
            };
            set.push(record.with_context(place)?);
        }
    }
    Ok((training, held_out))
}

/// A game and its branch, on the next line, stay together.
fn is_held_out(line: usize) -> bool {
    line / 2 % HELD_OUT == HELD_OUT - 1
}

fn measure(learner: &Learner, games: &[Record], hindsight: f32) -> Loss {
    let (model, mut loss, mut pass) = (
        Model::new(&learner.rounded()),
        Loss::default(),
        Pass::default(),
    );
    for sample in games.iter().flat_map(|game| samples(game, hindsight)) {
        let value = model.forward(&sample, &mut pass).value;
        loss.add(&sample, value, &pass.ratings);
    }
    loss
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::selfplay::board;

    #[test]
    fn games_are_held_out_from_every_board_of_self_play() {
        let kind = |line: usize| {
            let game = board(line as u64 / 2);
            (game.rule(), game.size())
        };
        let held_out = Vec::from_iter((0..1000).filter(|&line| is_held_out(line)).map(kind));
        for line in 0..1000 {
            assert!(held_out.contains(&kind(line)), "{:?}", kind(line));
        }
    }
}
