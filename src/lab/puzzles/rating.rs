//! A puzzle's difficulty, by which steps of the ladder solve it, and the lesson that it practises.

use std::{collections::HashMap, time::Duration};

use anyhow::{Context, Result};

use crate::{
    coach::{
        Challenge, Figure, FormationKind, Goal, Puzzle, Topic, Win,
        prover::{DefenceResult, FULL_PROOF, Prover, ProverLimits},
    },
    engine::{Attack, SolverResult, Strength},
    rules::{Game, Point, Rule, has_a_gap},
};

/// A step solves a puzzle if it fails no more than so many of its tries.
const TRIES: u64 = 8;
const FAILURES: usize = 2;
/// The coach accepts a slower win too.
const SPARE_MOVES: u8 = 2;
const NODES: u64 = 30_000;
/// Up to so many moves, a quiet win or a defence practises the opening.
const OPENING: usize = 11;

pub fn rate(prover: &mut Prover, puzzle: &mut Puzzle) -> Result<()> {
    let challenge = &puzzle.challenge;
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
    puzzle.topic = Some(topic(prover, puzzle));
    Ok(())
}

pub fn topic(prover: &mut Prover, puzzle: &Puzzle) -> Topic {
    let (challenge, is_easy) = (&puzzle.challenge, puzzle.difficulty < Strength::CLUB);
    let (game, solution) = (&challenge.position, &challenge.solution);
    let of_win = |game: &Game, line: &[Point]| {
        Win::of(game, line).map_or(Topic::Threats, |win| Topic::of_win(game, &win))
    };
    let (board, side, answer) = (game.board(), game.turn(), solution[0]);
    let figure = Figure::new(board, side, answer);
    match (&challenge.goal, Topic::of_opening(game, OPENING)) {
        _ if game.rule() == Rule::Caro => Topic::Caro,
        (Goal::Win { .. }, _) if game.rule() == Rule::Renju => match of_win(game, solution) {
            Topic::FoulTraps => Topic::FoulTraps,
            _ => Topic::Fouls,
        },
        (
            Goal::Win {
                attack: Some(_), ..
            },
            _,
        ) => of_win(game, solution),
        _ if game.demand().faces_a_four() => Topic::BlockFour,
        // The natural block is the right one, so the task is to see the three.
        (Goal::Hold { .. }, _)
            if is_easy && Topic::of_defence(game, answer) == Some(Topic::WhichEnd) =>
        {
            match board.threats().iter().any(|it| has_a_gap(&it.stones)) {
                true => Topic::BrokenThree,
                false => Topic::OpenThree,
            }
        }
        (_, Some(opening)) => opening,
        (Goal::Win { .. }, _) if has_a_three_to_waste(prover, game) => Topic::Initiative,
        (Goal::Win { .. }, _)
            if figure.is_a_crossing && figure.kind != FormationKind::TwoOpenTwos =>
        {
            Topic::Crossings
        }
        (Goal::Win { .. }, _) => Topic::QuietMoves,
        (Goal::Hold { .. } | Goal::Match(_), _) => match Topic::of_defence(game, answer) {
            Some(Topic::CounterFour) => Topic::CounterFour,
            _ if figure.is_a_crossing => Topic::BlockAndBuild,
            Some(topic) => topic,
            None => match (game.passed(), prover.threat(game, FULL_PROOF)) {
                (Some(passed), SolverResult::Win(line)) => of_win(&passed, &line).prevented(),
                _ => Topic::EarlyDefence,
            },
        },
    }
}

/// Whether the side to move can make threes or fours, and two in three of them give up the lead.
fn has_a_three_to_waste(prover: &mut Prover, game: &Game) -> bool {
    let (board, side) = (game.board(), game.turn());
    let forces = |&point: &Point| Figure::new(board, side, point).is_forcing();
    let tries = Vec::from_iter(board.empty_points().filter(forces));
    let mut is_wasted = |after: Game| {
        prover
            .analyse(&after, NODES)
            .is_some_and(|it| it.chance > 0.4)
    };
    let wasted =
        (tries.iter()).filter(|&&point| game.followed_by(&[point]).is_ok_and(&mut is_wasted));
    !tries.is_empty() && 3 * wasted.count() >= 2 * tries.len()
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
