//! `pbrain-gomoku`: the engine as a Gomocup program. `docs/protocol.md` is its manual.

mod allotment;
mod command;
mod config;
mod conversation;
mod doubt;
mod input;
mod soosyrv;
mod stones;
mod thinker;

use std::{
    error::Error,
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use clap::{Parser, Subcommand};

use crate::{
    engine::{self, Attack, Engine, Solver, SolverLimits, SolverResult, Strength},
    records::{ImportError, Source, notation::read_game},
    rules::{Game, Point, Rule},
};

/// A Gomoku, Renju and Caro engine. With no command it speaks the Piskvork protocol on standard
/// input and output.
#[derive(Parser)]
#[command(name = "pbrain-gomoku", version)]
struct Arguments {
    /// 1 Beginner, 2 Casual, 3 Club, 4 Expert or 5 Master
    #[arg(long, value_name = "N", default_value = "5", value_parser = level)]
    level: Strength,
    /// A step of the ladder, from 1, in place of a level
    #[arg(long, value_name = "N", value_parser = step, conflicts_with = "level")]
    step: Option<Strength>,
    /// Fixes the choice between moves that are about as good [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Yixin-Board passes it on Windows. All that is written is ASCII anyway.
    #[arg(long = "force-utf8", hide = true)]
    _force_utf8: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Print the search's fixed node count and its speed
    Bench,
    /// Look for a forced win for the side to move
    Solve {
        /// The moves so far, such as h8i9g7
        #[arg(value_parser = position)]
        position: Box<Game>,
        /// freestyle, standard (exactly five), renju or caro [default: the position's own]
        #[arg(long, value_parser = rule)]
        rule: Option<Rule>,
        /// The most moves that the winner may make, the five included
        #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u8).range(1..))]
        depth: u8,
        /// The most stones to try: by fours alone, again by threes and fours, and again with quiet moves
        #[arg(long, default_value_t = 20_000_000)]
        nodes: u64,
    },
}

fn level(text: &str) -> Result<Strength, &'static str> {
    let level = text.parse().ok().and_then(Strength::from_level);
    level.ok_or("levels run from 1 to 5")
}

fn step(text: &str) -> Result<Strength, String> {
    let strength = text.parse().ok().and_then(Strength::from_number);
    strength.ok_or_else(|| format!("steps run from 1 to {}", Strength::all().count()))
}

fn rule(text: &str) -> Result<Rule, &'static str> {
    Rule::named(text).ok_or("the rules are freestyle, standard, renju and caro")
}

fn position(text: &str) -> Result<Box<Game>, Box<dyn Error + Send + Sync>> {
    // As a record, an empty board such as `renju:` would be refused.
    let exact = read_game(text).filter(|_| !text.is_empty());
    let game = match exact {
        Some(game) => Some(game),
        None => Source::record(text).read()?.first_game().cloned(),
    };
    Ok(Box::new(game.ok_or(ImportError::NoMoves)?))
}

/// Runs the program as its arguments ask.
pub fn main() -> ExitCode {
    let Arguments {
        level,
        step,
        seed,
        task,
        ..
    } = Arguments::parse();
    let mut output = io::stdout().lock();
    let done = match task {
        None => {
            let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            conversation::serve(step.unwrap_or(level), seed, io::stdin(), output)
        }
        Some(Task::Bench) => writeln!(output, "{}", bench()),
        Some(Task::Solve {
            position,
            rule,
            depth,
            nodes,
        }) => under(&position, rule.unwrap_or(position.rule()))
            .map_err(|why| {
                io::Error::other(format!("the position is not legal under that rule: {why}"))
            })
            .and_then(|game| writeln!(output, "{}", solve(&game, depth, nodes))),
    };
    match done {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn under(game: &Game, rule: Rule) -> Result<Game, Box<dyn Error>> {
    Ok(game.start_under(rule)?.followed_by(game.moves())?)
}

fn bench() -> String {
    // Building the tables is no part of the search's speed.
    Engine::new().prepare(&Game::default());
    let start = Instant::now();
    let nodes = engine::bench();
    let speed = nodes as f64 / start.elapsed().as_secs_f64();
    format!("{nodes} nodes {speed:.0} nps")
}

/// Fours alone come first, because a long run of them is found far sooner that way.
fn solve(game: &Game, depth: u8, nodes: u64) -> String {
    if let Some(outcome) = game.outcome() {
        return format!("The game is over: {outcome}");
    }
    let side = game.turn();
    let mut solver = Solver::new();
    let mut attempt = |attack| {
        solver.win(
            game,
            SolverLimits {
                attack,
                depth,
                nodes,
            },
        )
    };
    let (means, result) = match attempt(Attack::Fours) {
        win @ SolverResult::Win(_) => ("fours", win),
        _ => ("threes and fours", attempt(Attack::Threats)),
    };
    let (bound, means, line) = match result {
        SolverResult::Win(line) => ("", means, line),
        _ => match solver.prove(game, side, depth, nodes) {
            Some(proof) if proof.is_quiet => ("at most ", "threats, with a quiet move", proof.line),
            Some(proof) => ("at most ", means, proof.line),
            None if result == SolverResult::NoWin => {
                return format!("{side} has no win by {means} within {depth} moves");
            }
            None => return format!("Unknown: the budget of {nodes} nodes ran out"),
        },
    };
    let names: Vec<String> = line.iter().map(Point::to_string).collect();
    let moves = line.len().div_ceil(2);
    format!(
        "{side} wins in {bound}{moves} by {means}: {}",
        names.join(" ")
    )
}
