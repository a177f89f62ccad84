//! Mines and rates the puzzle file. `docs/developing/coach.md` gives the criteria.

mod miner;
mod rating;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};

use self::miner::Miner;
use super::{files::read_text, rule_option::RuleOption, sparring};
use crate::{
    coach::{Goal, Puzzle, parse_puzzles, prover::Prover},
    engine::{Attack, Engine, Strength},
    records::notation::write_game,
    rules::{Point, Rule},
};

const LEVELS: [Strength; 3] = [Strength::CASUAL, Strength::CLUB, Strength::EXPERT];

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles wanted of each grade under the rule
    #[arg(long, default_value_t = 32)]
    each: usize,
    /// The games after which to give up
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// A puzzle file to add to. Those of its puzzles that have no rating are checked and rated
    #[arg(long, value_name = "FILE")]
    add_to: Option<PathBuf>,
    #[command(flatten)]
    under: RuleOption,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let (rule, mut puzzles) = (options.under.rule, Vec::new());
    let mut miner = Miner::new(rule, options.each);
    if let Some(path) = &options.add_to {
        for old in parse_puzzles(&read_text(path)?).context(path.display().to_string())? {
            if old.topic.is_none() && !miner.is_still_sound(&old.challenge)? {
                eprintln!("retired {}: {}", old.id, line(&old));
                continue;
            }
            miner.count(&old.challenge);
            puzzles.push(old);
        }
    }
    let mut engine = Engine::new();
    for played in 0..options.games {
        if miner.is_full() {
            break;
        }
        let seed = (u64::from(options.seed) << 32) + played;
        let game = sparring::play(&mut engine, rule, &LEVELS, seed)?;
        puzzles.extend(miner.dig(&game)?.map(Puzzle::unrated));
        if played % 500 == 499 {
            eprintln!("{} games: {:?}", played + 1, miner.counts());
        }
    }
    ensure!(miner.is_full(), "too few puzzles: allow more --games");
    let mut prover = Prover::default();
    for unrated in puzzles.iter_mut().filter(|it| it.topic.is_none()) {
        rating::rate(&mut prover, unrated)?;
    }
    puzzles.sort_by_key(|puzzle| {
        let (position, solution) = (&puzzle.challenge.position, &puzzle.challenge.solution);
        let is_variant = position.rule() != Rule::Freestyle;
        (
            is_variant,
            puzzle.difficulty,
            puzzle.grade(),
            solution.len(),
            position.moves().len(),
        )
    });
    for puzzle in &puzzles {
        writeln!(io::stdout(), "{}", line(puzzle))?;
    }
    Ok(())
}

fn line(puzzle: &Puzzle) -> String {
    let challenge = &puzzle.challenge;
    let kind = match challenge.goal {
        Goal::Win {
            attack: Some(Attack::Fours),
            ..
        } => "fours",
        Goal::Win { .. } => "threes",
        Goal::Hold { .. } | Goal::Match(_) => "hold",
    };
    let position = write_game(&challenge.position);
    let solution: String = challenge.solution.iter().map(Point::to_string).collect();
    let rating =
        (puzzle.topic).map(|topic| format!(" {} {}", puzzle.difficulty.number(), topic.name()));
    let (solution, rating) = (solution.to_ascii_lowercase(), rating.unwrap_or_default());
    format!("{kind} {position} {solution}{rating}")
}
