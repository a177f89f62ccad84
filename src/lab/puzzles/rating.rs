//! A puzzle's difficulty, by which steps of the ladder solve it, and the lesson that it practises.

use std::{collections::HashMap, time::Duration};

use anyhow::{Context, Result};

use crate::{
    coach::{
        Challenge, Goal, Puzzle, Topic, Win,
        prover::{DefenceResult, FULL_PROOF, Prover, ProverLimits},
    },
    engine::{Attack, SolverResult, Strength},
    rules::{Game, Point, Rule},
};

/// A step solves a puzzle if it fails no more than so many of its tries.
const TRIES: u64 = 8;
const FAILURES: usize = 2;
/// The coach accepts a slower win too.
const SPARE_MOVES: u8 = 2;
const NODES: u64 = 30_000;

pub fn rate(prover: &mut Prover, puzzle: &mut Puzzle) -> Result<()> {
    let challenge = &puzzle.challenge;
    puzzle.topic = Some(topic(prover, challenge));
    let mut examiner = Examiner {
        prover,
        challenge,
        replies: HashMap::new(),
    };
    let solver = Strength::all().find(|&strength| {
        let mut failures = (0..TRIES).filter(|&seed| !examiner.passes(strength, seed));
        failures.nth(FAILURES).is_none()
    });
    puzzle.difficulty = solver.or(Strength::all().next_back()).context("no steps")?;
    Ok(())
}

fn topic(prover: &mut Prover, challenge: &Challenge) -> Topic {
    let (game, solution) = (&challenge.position, &challenge.solution);
    let of_win = |game: &Game, line: &[Point]| {
        Win::of(game, line).map_or(Topic::Threats, |win| Topic::of_win(game, &win))
    };
    match challenge.goal {
        _ if game.rule() == Rule::Renju => Topic::Fouls,
        Goal::Win { .. } => of_win(game, solution),
        Goal::Hold { .. } | Goal::Match(_) => {
            Topic::of_defence(game, solution[0]).unwrap_or_else(|| {
                match (game.passed(), prover.threat(game, FULL_PROOF)) {
                    (Some(passed), SolverResult::Win(line)) => of_win(&passed, &line),
                    _ => Topic::Threats,
                }
            })
        }
    }
}

struct Examiner<'a> {
    prover: &'a mut Prover,
    challenge: &'a Challenge,
    /// The longest defence after each attempt so far, if it still wins.
    replies: HashMap<Vec<Point>, Option<Point>>,
}

impl Examiner<'_> {
    fn passes(&mut self, strength: Strength, seed: u64) -> bool {
        let mut game = self.challenge.position.clone();
        let side = game.turn();
        let Goal::Win { within, .. } = self.challenge.goal else {
            let limits = ProverLimits::hold(10 * NODES, 0);
            return self.attempt(&mut game, strength, seed).is_some()
                && self.prover.win(&game, limits) == SolverResult::NoWin;
        };
        for left in (0..within + SPARE_MOVES).rev() {
            let reply =
                (self.attempt(&mut game, strength, seed)).and_then(|()| self.reply(&game, left));
            if reply.is_none_or(|reply| game.play(reply).is_err()) {
                break;
            }
        }
        game.winner() == Some(side)
    }

    fn attempt(&mut self, game: &mut Game, strength: Strength, seed: u64) -> Option<()> {
        let point = (self.prover.engine).choose(game, strength, seed, &Duration::default)?;
        game.play(point).ok()
    }

    fn reply(&mut self, game: &Game, depth: u8) -> Option<Point> {
        let limits = ProverLimits {
            attack: Attack::Threats,
            depth,
            nodes: NODES,
            extra_nodes: 0,
        };
        let defend = || match self.prover.defend(game, &[], limits) {
            DefenceResult::Lost(line) => line.first().copied(),
            _ => None,
        };
        *self.replies.entry(game.points()).or_insert_with(defend)
    }
}
