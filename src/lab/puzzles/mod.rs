//! Mines and rates the puzzle file. `docs/developing/puzzles.md` gives the criteria.

mod miner;
mod rating;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};

use self::miner::{Answer, Miner};
use super::{files::read_text, rule_option::RuleOption, sparring};
use crate::{
    coach::{Grade, Puzzle, parse_puzzles, prover::Prover},
    engine::{Engine, Strength},
};

const LEVELS: [Strength; 3] = [Strength::CASUAL, Strength::CLUB, Strength::EXPERT];

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles wanted of each grade under the rule
    #[arg(long, default_value_t = 32)]
    each: usize,
    /// Only these grades
    #[arg(long)]
    grade: Vec<Grade>,
    /// What a defence's answer does
    #[arg(long, value_enum, default_value_t)]
    answer: Answer,
    /// The most in a position. Many are clutter on a phone
    #[arg(long, default_value_t = 50)]
    stones: usize,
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
    let (mut engine, mut prover) = (Engine::new(), Prover::default());
    let mut miner = Miner::new(rule, &options.grade, options.answer, options.each);
    if let Some(path) = &options.add_to {
        for mut old in parse_puzzles(&read_text(path)?).context(path.display().to_string())? {
            if old.topic.is_none() && !miner.is_still_sound(&old.challenge)? {
                eprintln!("retired {}: {}", old.id, line(&old));
                continue;
            }
            miner.count(&old.challenge);
            // There may be new lessons.
            old.topic = old.topic.map(|_| rating::topic(&mut prover, &old));
            puzzles.push(old);
        }
    }
    for played in 0..options.games {
        if miner.is_full() {
            break;
        }
        let seed = (u64::from(options.seed) << 32) + played;
        let game = sparring::play_close(&mut engine, rule, &LEVELS, seed)?;
        if let Some(mut puzzle) = miner.dig(&game, options.stones)?.map(Puzzle::unrated) {
            rating::rate(&mut prover, &mut puzzle)?;
            eprintln!(
                "{} games, {:?}: {}",
                played + 1,
                miner.counts(),
                line(&puzzle)
            );
            puzzles.push(puzzle);
        }
    }
    ensure!(miner.is_full(), "too few puzzles: allow more --games");
    for unrated in puzzles.iter_mut().filter(|it| it.topic.is_none()) {
        rating::rate(&mut prover, unrated)?;
    }
    puzzles.sort_by_key(|puzzle| {
        let (position, solution) = (&puzzle.challenge.position, &puzzle.challenge.solution);
        (
            !puzzle.is_for_everyone(),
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
    let rating =
        (puzzle.topic).map(|topic| format!(" {} {}", puzzle.difficulty.number(), topic.name()));
    puzzle.challenge.text() + &rating.unwrap_or_default()
}
