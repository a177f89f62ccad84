//! Whether the analysis board's percentages come true. Each game gives one position, chosen
//! before its future is known, and is then played out between equals.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::{openings, rule_option::BoardOption};
use crate::{
    coach::{Prospect, analyser::Analyser},
    engine::{Engine, SearchLimits, SearchMode},
    rules::Game,
};

const BANDS: usize = 5;
/// The most by which a band's prediction may miss its score, in points.
const TOLERANCE: f64 = 5.0;
/// The most moves that lead up to a position.
const LONGEST_APPROACH: usize = 40;
/// They are played carelessly, so that either side may come to stand better.
const CARELESS: SearchLimits = SearchLimits {
    noise: 150,
    ..SearchLimits::analysis(300)
};

#[derive(clap::Args)]
pub struct Options {
    /// The positions in each band of twenty points
    #[arg(long, default_value_t = 600)]
    positions: usize,
    /// The search behind each percentage
    #[arg(long, default_value_t = 15_000)]
    opinion_nodes: u64,
    /// The search for each move that follows it
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    #[command(flatten)]
    on: BoardOption,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// The best move's percentage and the score that its side then made, both from 0 to 1.
#[derive(Clone, Copy)]
struct Sample {
    predicted: f64,
    scored: f64,
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(options.positions > 0, "--positions must be at least 1");
    let (mut engine, mut analyser) = (Engine::new(), Analyser::default());
    let mut bands: [Vec<Sample>; BANDS] = Default::default();
    let mut rng = Rng::with_seed(options.seed.into());
    while bands.iter().any(|band| band.len() < options.positions) {
        let is_wanted = |chance| bands[band(chance)].len() < options.positions;
        let Some(game) = approach(&mut engine, &options.on.empty()?, &mut rng, &is_wanted)? else {
            continue;
        };
        let opinion = analyser.opinion_after(&game, options.opinion_nodes);
        let best = opinion.candidates.first().context("no move was found")?;
        if let Prospect::Chance(percent) = best.prospect
            && let predicted = f64::from(percent) / 100.0
            && is_wanted(predicted)
        {
            let after = game.followed_by(&[best.point])?;
            let winner = play_out(&mut engine, after, options.nodes)?.winner();
            let scored = winner.map_or(0.5, |winner| f64::from(winner == game.turn()));
            bands[band(predicted)].push(Sample { predicted, scored });
        }
    }
    let worst = (0..).zip(&bands).map(print_band).fold(0.0, f64::max);
    println!("best stretch of the log-odds: {:.2}", fit(&bands.concat()));
    ensure!(worst <= TOLERANCE, "a band is {worst:.1} points out");
    Ok(())
}

fn band(chance: f64) -> usize {
    ((chance * BANDS as f64) as usize).min(BANDS - 1)
}

/// A random opening and some moves, up to the first position that looks wanted.
fn approach(
    engine: &mut Engine,
    empty: &Game,
    rng: &mut Rng,
    is_wanted: &dyn Fn(f64) -> bool,
) -> Result<Option<Game>> {
    let mut game = openings::balanced(engine, empty, rng, CARELESS.nodes, 0.25)?;
    let earliest = rng.usize(..LONGEST_APPROACH / 2);
    for moves in 0..LONGEST_APPROACH {
        let limits = SearchLimits {
            seed: rng.u64(..),
            ..CARELESS
        };
        let Some(report) = engine.search(&game, limits, &|| false, None) else {
            break;
        };
        let score = report.score.context("the search gave no score")?;
        if score.is_decided() {
            break;
        } else if moves >= earliest && is_wanted(score.chance().into()) {
            return Ok(Some(game));
        }
        game.play(report.best)?;
    }
    Ok(None)
}

fn play_out(engine: &mut Engine, mut game: Game, nodes: u64) -> Result<Game> {
    let limits = SearchLimits {
        mode: SearchMode::Play,
        ..SearchLimits::analysis(nodes)
    };
    while let Some(report) = engine.search(&game, limits, &|| false, None) {
        game.play(report.best)?;
    }
    Ok(game)
}

/// Returns how far the prediction is from the score, in points.
fn print_band((number, samples): (usize, &Vec<Sample>)) -> f64 {
    let count = samples.len() as f64;
    let mean = |of: &dyn Fn(&Sample) -> f64| 100.0 * samples.iter().map(of).sum::<f64>() / count;
    let (predicted, scored) = (mean(&|it| it.predicted), mean(&|it| it.scored));
    let variance = 100.0 * mean(&|it| (it.scored - scored / 100.0).powi(2));
    println!(
        "{} to {}%: {count} positions, predicted {predicted:.1}, scored {scored:.1} ± {:.1}",
        100 * number / BANDS,
        100 * (number + 1) / BANDS,
        1.96 * (variance / count).sqrt()
    );
    (predicted - scored).abs()
}

/// The factor on the predictions' log-odds that makes these scores likeliest. 1 is the ideal.
fn fit(samples: &[Sample]) -> f64 {
    let surprise = |stretch: f64| {
        let each = samples.iter().map(|&Sample { predicted, scored }| {
            let chance = 1.0 / (1.0 + (1.0 / predicted - 1.0).powf(stretch));
            -scored * chance.ln() - (1.0 - scored) * (1.0 - chance).ln()
        });
        each.sum::<f64>()
    };
    let stretches = (20..=300).map(|hundredths| f64::from(hundredths) / 100.0);
    (stretches.min_by(|&a, &b| surprise(a).total_cmp(&surprise(b)))).unwrap_or(1.0)
}
