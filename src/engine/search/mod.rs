//! Principal-variation search, steered by the network. It prunes, so its wins are opinions;
//! proofs come from the solver.

mod averages;
mod depth;
mod fours;
#[cfg(feature = "piskvork")]
mod helpers;
mod history;
mod memory;
mod moves;
mod node;
mod outlook;
#[cfg(any(test, feature = "worker", feature = "lab"))]
pub(super) mod ranking;
mod report;
mod score;
mod table;
mod tuning;
mod variation;
mod variety;
mod work;

use std::sync::Arc;

#[cfg(feature = "piskvork")]
pub(crate) use self::helpers::Helpers;
use self::{
    history::History,
    tuning::{CONFIRMATIONS, PLY},
};
pub(crate) use self::{
    memory::SearchMemory,
    report::{Listener, Report},
    score::Score,
    table::TranspositionTable,
    tuning::Tuning,
};
use super::{
    SearchLimits,
    network::{Evaluator, Network},
    position::Position,
    square::Square,
    tables::ThreatClass,
};
use crate::rules::Demand;

/// Nodes between asking whether to stop: well under a millisecond natively.
const STOP_INTERVAL: u64 = 512;

/// The search has run out of nodes, or was told to stop.
struct Stopped;

pub(crate) struct Search<'a> {
    position: Position,
    evaluator: Evaluator,
    table: &'a TranspositionTable,
    limits: SearchLimits,
    tuning: &'a Tuning,
    should_stop: &'a dyn Fn() -> bool,
    history: &'a mut History,
    /// The rated moves of every node on the current line, one node's after another's.
    waiting: Vec<i32>,
    /// Of each position on the current line, for its side to move. One stands before the root's.
    evaluations: Vec<Score>,
    ply: i16,
    nodes: u64,
    /// The time that those have taken, by the costs in `work.rs`.
    work: u64,
    /// In plies, of the last iteration to finish.
    depth: u8,
    /// The root's move and score so far, since the search may be stopped at any time.
    best: Square,
    score: Score,
}

impl<'a> Search<'a> {
    /// The game must not be over in `position`, and the table must have room.
    pub(super) fn new(
        position: Position,
        network: Arc<Network>,
        tuning: &'a Tuning,
        table: &'a TranspositionTable,
        history: &'a mut History,
        limits: SearchLimits,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        // Scrambled, so that neighbouring seeds give unrelated noise.
        let seed = fastrand::Rng::with_seed(limits.seed).u64(..);
        Self {
            evaluator: Evaluator::new(network),
            table,
            limits: SearchLimits { seed, ..limits },
            tuning,
            should_stop,
            history,
            waiting: Vec::new(),
            evaluations: Vec::new(),
            ply: 0,
            nodes: 0,
            work: 0,
            depth: 0,
            best: position.recent()[0],
            score: Score::EVEN,
            position,
        }
    }

    pub fn run(mut self, listener: Option<Listener>) -> Report {
        if let Some(result) = self.plain_result() {
            (self.best, self.score) = result;
        } else if let Err(Stopped) = self.deepen(listener) {
            // This is the usual way to finish, and leaves a line on the board.
            (0..self.ply).for_each(|_| self.undo());
        }
        self.report()
    }

    /// The move and the score of a position that needs no search.
    fn plain_result(&self) -> Option<(Square, Score)> {
        let (position, side) = (&self.position, self.position.turn());
        let winning_four = |side| position.points(side, ThreatClass::WinningFour).first();
        match position.demand() {
            Demand::Win(five) => Some((five, Score::win_at(1))),
            Demand::Lose(five) | Demand::Forbidden(five) => {
                Some((position.last_stand(five)?, -Score::win_at(2)))
            }
            Demand::Block(_) | Demand::Either(_) => None,
            Demand::Free if position.is_dead() => Some((position.playable().first()?, Score::EVEN)),
            Demand::Free => match winning_four(side) {
                Some(square) => Some((square, Score::win_at(3))),
                None if position.sensible_moves().is_empty() => {
                    let threat = winning_four(side.opponent())?;
                    Some((position.last_stand(threat)?, -Score::win_at(4)))
                }
                None => None,
            },
        }
    }

    fn deepen(&mut self, mut listener: Option<Listener>) -> Result<(), Stopped> {
        self.score = self.evaluate();
        self.limits.variety = self.leeway();
        self.best = self.favourite().unwrap_or(self.best);
        let deepest = i32::from(self.limits.depth) * PLY;
        let (step, mut depth, mut decided) = (self.tuning.iteration.max(PLY), 0, 0);
        while depth < deepest && decided < CONFIRMATIONS * PLY {
            depth = deepest.min(depth + step);
            self.aspire(depth)?;
            self.depth = (depth / PLY) as u8;
            if let Some(listener) = &mut listener {
                listener(&self.report());
            }
            decided = if self.score.is_decided() {
                decided + step
            } else {
                0
            };
        }
        Ok(())
    }

    /// Searches the root in a narrow window, widened until the score falls inside.
    fn aspire(&mut self, depth: i32) -> Result<(), Stopped> {
        let mut margin = self.tuning.aspiration.max(1);
        let (mut alpha, mut beta) = (self.score - margin, self.score + margin);
        loop {
            let outlook = self.root_outlook();
            let score = self.expand(depth, alpha, beta, outlook, Some(self.best))?;
            self.score = score;
            margin *= 2;
            if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                return Ok(());
            }
        }
    }

    fn evaluate(&mut self) -> Score {
        self.work += work::FEATURES;
        let SearchLimits { noise, seed, .. } = self.limits;
        let mixed = scrambled(self.position.hash() ^ seed);
        let error = (i32::from((mixed >> 48) as i16) * noise) >> 15;
        Score::opinion(self.evaluator.value(&self.position) + error)
    }

    /// Counts a node and places its stone.
    fn play(&mut self, square: Square) -> Result<(), Stopped> {
        let is_time_to_ask = self.nodes % STOP_INTERVAL == STOP_INTERVAL - 1;
        let spent = match self.limits.weighs_nodes {
            true => self.work / work::NODE,
            false => self.nodes,
        };
        if spent >= self.limits.nodes || (is_time_to_ask && (self.should_stop)()) {
            return Err(Stopped);
        }
        self.nodes += 1;
        self.work += work::STONE;
        self.ply += 1;
        self.position.play(square);
        Ok(())
    }

    fn undo(&mut self) {
        self.ply -= 1;
        self.position.undo();
    }
}

/// Every bit bears on the high ones.
fn scrambled(bits: u64) -> u64 {
    bits.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
