//! Measures the review on decisive games between different levels, and tries to break its proofs.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::{rule_option::RuleOption, sparring};
use crate::{
    coach::{
        Coach, Finding, Goal, Review, Standing,
        prover::{PROOF_NODES, Prover, ProverLimits},
    },
    engine::{SolverResult, Strength},
    records::notation::write_game,
    rules::{Game, Point, Stone},
    words::{self, Explanation},
};

/// Ten times the most that a review spends on one question.
const AUDIT: ProverLimits = ProverLimits::hold(10 * PROOF_NODES, 10 * PROOF_NODES);
/// Ten times the most that it spends on one standing.
const DEFENDER_NODES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    games: usize,
    #[command(flatten)]
    under: RuleOption,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Print each game with its review
    #[arg(long)]
    show: bool,
}

#[derive(Default)]
struct Totals {
    /// Games in which the loser's losing move is named, with a move that holds.
    named: usize,
    /// Suggested defences that the larger search beats. A review claims only a depth for those.
    beaten_defences: usize,
    /// Findings whose Try again goes back to an earlier move, and those of a loss that have none.
    retreats: usize,
    dead_ends: usize,
    /// Moves that change a proven standing, and those of them that no finding names.
    changes: usize,
    unnamed: usize,
    proofs: usize,
    contradicted: usize,
    review_times: Vec<Duration>,
    master_times: Vec<Duration>,
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(options.games > 0, "--games must be at least 1");
    let (mut coach, mut prover) = (Coach::new(), Prover::default());
    let mut totals = Totals::default();
    for seed in u64::from(options.seed) << 32.. {
        if totals.review_times.len() == options.games {
            break;
        }
        let game = sparring::play(
            &mut prover.engine,
            options.under.rule,
            &Strength::LEVELS,
            seed,
        )?;
        if game.winner().is_none() {
            continue;
        }
        let start = Instant::now();
        let review = coach.review(&game);
        totals.review_times.push(start.elapsed());

        // No move is forced this early, so Master thinks in full.
        let start = Instant::now();
        (prover.engine).choose(&game.after(3), Strength::MASTER, seed, &Duration::default);
        totals.master_times.push(start.elapsed());

        if options.show {
            println!(
                "{}\n  {}",
                write_game(&game),
                words::summary(&review, &game)
            );
            for finding in &review.findings {
                println!("  {}", Explanation::from(finding));
            }
        }
        totals.count_loss(&mut prover, &game, &review)?;
        totals.count_changes(&game, &review);
        totals.audit(&mut prover, &game, &review)?;
    }
    totals.print();
    ensure!(totals.contradicted == 0, "a proof was contradicted");
    ensure!(totals.unnamed == 0, "a change of standing has no finding");
    Ok(())
}

impl Totals {
    fn count_loss(&mut self, prover: &mut Prover, game: &Game, review: &Review) -> Result<()> {
        let losers = (review.findings.iter()).filter(|it| Some(it.side) != game.winner());
        let mut challenges = losers.filter_map(|point| point.challenge.as_ref()).rev();
        let Some(loss) = challenges.find(|it| matches!(it.goal, Goal::Hold { .. })) else {
            return Ok(());
        };
        self.named += 1;
        let result = prover.win(&loss.position.followed_by(&loss.solution)?, AUDIT);
        self.beaten_defences += usize::from(matches!(result, SolverResult::Win(_)));
        Ok(())
    }

    fn count_changes(&mut self, game: &Game, review: &Review) {
        let winner = |it: &Standing| (it.proven && it.black != 50).then_some(it.black);
        for (number, pair) in (1..).zip(review.standings.windows(2)) {
            if winner(&pair[0]) == winner(&pair[1]) {
                continue;
            }
            self.changes += 1;
            let Some(finding) = review.findings.iter().rfind(|it| it.number == number) else {
                self.unnamed += 1;
                eprintln!("no finding at move {number} of {}", write_game(game));
                continue;
            };
            match &finding.challenge {
                Some(it) => self.retreats += usize::from(it.position.moves().len() + 1 < number),
                None => self.dead_ends += 1,
            }
        }
    }

    /// Plays out every position that the chart marks as proven. A finding's line also
    /// bounds how long the win may take.
    fn audit(&mut self, prover: &mut Prover, game: &Game, review: &Review) -> Result<()> {
        let standings = review.standings.iter().enumerate();
        for (at, standing) in standings.filter(|(_, standing)| standing.proven) {
            let winner = Stone::BOTH[usize::from(standing.black == 0)];
            let position = game.after(at);
            let wins = |line| {
                position
                    .followed_by(line)
                    .is_ok_and(|end| end.winner() == Some(winner))
            };
            // A line that ends in a forbidden block stands for one that ends in the five.
            let shown = (review.findings.iter())
                .map(Finding::line)
                .filter(|&(start, line)| start == at && position.turn() == winner && wins(line))
                .map(|(_, line)| line.len() | 1);
            let deadline = at + shown.min().unwrap_or(Point::COUNT);
            let end = play_out(prover, game, at, winner, deadline)?;
            self.proofs += 1;
            if end.winner() != Some(winner) || end.moves().len() > deadline {
                self.contradicted += 1;
                let [game, end] = [game, &end].map(write_game);
                eprintln!("contradicted after move {at} of {game}: {end}");
            }
        }
        Ok(())
    }

    fn print(&mut self) {
        self.review_times.sort_unstable();
        self.master_times.sort_unstable();
        let games = self.review_times.len();
        let in_master_moves =
            |rank: usize| self.review_times[rank].div_duration_f64(self.master_times[games / 2]);
        println!(
            "{} of {games} reviews prove the losing move and give one that holds; the larger search beats {} of those",
            self.named, self.beaten_defences
        );
        println!(
            "{} changes of proven standing: {} with no finding, {} tried again at an earlier move, {} not at all",
            self.changes, self.unnamed, self.retreats, self.dead_ends
        );
        println!(
            "{} of {} proofs contradicted",
            self.contradicted, self.proofs
        );
        println!(
            "time in Master moves: median {:.2}, longest {:.2}",
            in_master_moves(games / 2),
            in_master_moves(games - 1)
        );
    }
}

/// The solver attacks and the engine, whose search owes nothing to the solver, defends.
/// Stops early if the attacker sees no way to win by move `deadline`.
fn play_out(
    prover: &mut Prover,
    game: &Game,
    at: usize,
    winner: Stone,
    deadline: usize,
) -> Result<Game> {
    let mut position = game.after(at);
    loop {
        let next = if position.turn() != winner {
            let analysis = prover.engine.analyse(&position, DEFENDER_NODES);
            analysis.map(|analysis| analysis.best)
        } else if let SolverResult::Win(line) = prover.win(&position, AUDIT)
            && position.moves().len() + (line.len() | 1) <= deadline
        {
            Some(line[0])
        } else {
            // A review also proves quiet moves that were played, which the solver never tries
            // and which may win sooner than its own line.
            let rest = game.moves().strip_prefix(position.moves());
            (rest.and_then(|rest| rest.first()?.point())).or_else(|| position.demand().block())
        };
        match next {
            Some(point) => position.play(point)?,
            None => return Ok(position),
        }
    }
}
