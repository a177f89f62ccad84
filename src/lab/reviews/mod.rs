//! Measures the review on games lost between different levels, against a far longer search.

mod audit;

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::{rule_option::BoardOption, sparring};
use crate::{
    coach::{Coach, Review, Reviewer, SEARCH_NODES, prover::Prover},
    engine::Strength,
    records::notation::write_game,
    rules::Game,
    words,
};

const JUDGE_NODES: u64 = 50 * SEARCH_NODES;
/// A real mistake costs so many points, from such a chance or more.
const COST: i32 = 15;
const PLAYABLE: i32 = 20;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    games: usize,
    #[command(flatten)]
    on: BoardOption,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Print each game with its review
    #[arg(long)]
    show: bool,
    /// Leave out the longer search
    #[arg(long)]
    no_judge: bool,
    /// Leave out the audit of the proofs
    #[arg(long)]
    no_audit: bool,
}

#[derive(Default)]
struct Totals {
    /// Games in which the loser made a real mistake, and those whose headline is one.
    had_one: usize,
    found_one: usize,
    findings: usize,
    concrete: usize,
    proofs: usize,
    contradicted: usize,
    /// Until the first finding shows, until the review is complete, and for a move of Master's.
    times: [Vec<Duration>; 3],
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(options.games > 0, "--games must be at least 1");
    let (mut coach, mut prover) = (Coach::new(), Prover::default());
    let mut totals = Totals::default();
    for seed in u64::from(options.seed) << 32.. {
        if totals.times[0].len() == options.games {
            break;
        }
        let game = sparring::play(
            &mut prover.engine,
            &options.on.empty()?,
            &Strength::LEVELS,
            seed,
        )?;
        if game.winner().is_none() {
            continue;
        }
        let (review, opening) = totals.time(&mut coach, &game);
        // No move is forced this early, so Master thinks in full.
        let start = Instant::now();
        (prover.engine).choose(&game.after(3), Strength::MASTER, seed, &Duration::default);
        totals.times[2].push(start.elapsed());

        if options.show {
            show(&game, &review);
        }
        let facts = review
            .findings
            .iter()
            .filter_map(|it| it.ruling.cause.as_ref());
        totals.concrete += facts.filter(|cause| cause.fact.is_concrete()).count();
        totals.findings += review.findings.len();
        if !options.no_judge {
            totals.judge(&mut prover, &game, opening);
        }
        if !options.no_audit {
            let [proofs, contradicted] = audit::audit(&mut prover, &game, &review)?;
            (totals.proofs, totals.contradicted) =
                (totals.proofs + proofs, totals.contradicted + contradicted);
        }
    }
    totals.print(!options.no_judge);
    ensure!(totals.contradicted == 0, "a proof was contradicted");
    Ok(())
}

fn show(game: &Game, review: &Review) {
    println!("{}\n  {}", write_game(game), words::summary(review, game));
    for finding in &review.findings {
        let mark = if review.headline == Some(finding.number) {
            '*'
        } else {
            ' '
        };
        println!(" {mark}{finding}");
    }
}

impl Totals {
    /// The whole review, and the headline that a waiting player is shown first.
    fn time(&mut self, coach: &mut Coach, game: &Game) -> (Review, Option<usize>) {
        let (start, mut reviewer, mut first) =
            (Instant::now(), Reviewer::new(game.clone(), None), None);
        loop {
            if let Some(review) = coach.carry_on(&mut reviewer) {
                let (first, opening) = *first.get_or_insert((start.elapsed(), review.headline));
                if review.is_complete() {
                    self.times[0].push(first);
                    self.times[1].push(start.elapsed());
                    return (review, opening);
                }
            }
        }
    }

    /// The longer search alone decides, with no help from the solver or from the game's later moves.
    fn judge(&mut self, prover: &mut Prover, game: &Game, headline: Option<usize>) {
        let mut chance = |at: usize| {
            let position = game.after(at);
            let end = i32::from(position.winner() == Some(position.turn())) * 100;
            (prover.engine.analyse(&position, JUDGE_NODES))
                .map_or(end, |it| (100.0 * it.chance).round() as i32)
        };
        let mut is_real = |at: usize| {
            let before = chance(at);
            before >= PLAYABLE && before - (100 - chance(at + 1)) >= COST
        };
        let mut losers =
            (game.turns().enumerate()).filter(|(_, (side, _))| Some(*side) != game.winner());
        if headline.is_some_and(|number| is_real(number - 1)) {
            (self.had_one, self.found_one) = (self.had_one + 1, self.found_one + 1);
        } else if let Some((at, _)) = losers.find(|&(at, _)| is_real(at)) {
            self.had_one += 1;
            println!(
                "move {} of {} is a real mistake, and the headline, {:?}, is not",
                at + 1,
                write_game(game),
                headline
            );
        }
    }

    fn print(&mut self, is_judged: bool) {
        self.times
            .iter_mut()
            .for_each(|times| times.sort_unstable());
        let games = self.times[0].len();
        if is_judged {
            println!(
                "{} of {games} games had a real mistake, and {} open on one",
                self.had_one, self.found_one
            );
        }
        println!(
            "{} of {} findings have a concrete cause",
            self.concrete, self.findings
        );
        println!(
            "{} of {} proofs contradicted",
            self.contradicted, self.proofs
        );
        let master = self.times[2][games / 2];
        for (name, times) in ["first finding", "whole review"]
            .into_iter()
            .zip(&self.times)
        {
            let [median, longest] =
                [games / 2, games - 1].map(|rank| times[rank].div_duration_f64(master));
            println!("{name}, in Master moves: median {median:.2}, longest {longest:.2}");
        }
    }
}
