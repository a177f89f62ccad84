//! Principal-variation search, steered by the network. It prunes, so its wins are opinions;
//! proofs come from the solver.

mod depth;
mod leaf;
mod moves;
mod node;
mod score;
mod table;
mod tuning;

use std::sync::Arc;

use self::{
    moves::History,
    tuning::{ASPIRATION, CONFIRMATIONS, PLY},
};
pub(crate) use self::{score::Score, table::Table};
use super::{
    network::{Evaluator, Network},
    position::Position,
    tables::Class,
};
use crate::rules::{Demand, Point};

/// Nodes between looks at the clock: well under a millisecond natively.
const CLOCK_INTERVAL: u64 = 512;

pub(crate) struct Limits<'a> {
    pub nodes: u64,
    pub plies: i32,
    pub is_late: &'a dyn Fn() -> bool,
    /// The most by which an evaluation is misjudged, in a way that `seed` fixes.
    pub noise: i32,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Report {
    pub best: Point,
    pub score: Score,
    pub nodes: u64,
}

/// The search has run out of nodes or time.
struct Stopped;

pub(crate) struct Search<'a> {
    position: Position,
    evaluator: Evaluator,
    table: &'a mut Table,
    limits: Limits<'a>,
    history: History,
    /// The rated moves of every node on the current line, one node's after another's.
    waiting: Vec<i32>,
    ply: i16,
    report: Report,
}

impl<'a> Search<'a> {
    /// Searches a position in which the game is not over.
    pub fn run(
        position: Position,
        network: &Arc<Network>,
        table: &'a mut Table,
        limits: Limits<'a>,
    ) -> Report {
        let mut search = Self {
            position,
            evaluator: Evaluator::new(Arc::clone(network)),
            table,
            limits,
            history: History::default(),
            waiting: Vec::new(),
            ply: 0,
            report: Report {
                best: Point::CENTRE,
                score: Score::EVEN,
                nodes: 0,
            },
        };
        if let Some((best, score)) = search.plain_result() {
            (search.report.best, search.report.score) = (best, score);
        } else {
            // Being stopped is the usual way to finish, and the report is always up to date.
            let (Ok(()) | Err(Stopped)) = search.deepen();
        }
        search.report
    }

    /// The move and the score of a position that needs no search.
    fn plain_result(&self) -> Option<(Point, Score)> {
        let (position, side) = (&self.position, self.position.turn());
        let winning_four = |side| position.points(side, Class::WinningFour).first();
        match position.demand() {
            Demand::Win(five) => Some((five, Score::win_at(1))),
            Demand::Lose(five) => Some((five, -Score::win_at(2))),
            Demand::Block(_) => None,
            Demand::Free if position.is_dead() => Some((position.empty().first()?, Score::EVEN)),
            Demand::Free => match winning_four(side) {
                Some(point) => Some((point, Score::win_at(3))),
                None if position.sensible_moves().is_empty() => {
                    Some((winning_four(side.opponent())?, -Score::win_at(4)))
                }
                None => None,
            },
        }
    }

    fn deepen(&mut self) -> Result<(), Stopped> {
        self.report.score = self.evaluate();
        self.report.best = self.favourite().unwrap_or(self.report.best);
        let mut decided = 0;
        for plies in 1..=self.limits.plies {
            self.aspire(plies * PLY)?;
            let score = self.report.score;
            decided = if score.is_decided() { decided + 1 } else { 0 };
            if decided >= CONFIRMATIONS {
                break;
            }
        }
        Ok(())
    }

    /// Searches the root in a narrow window, widened until the score falls inside.
    fn aspire(&mut self, depth: i32) -> Result<(), Stopped> {
        let mut margin = ASPIRATION;
        let (mut alpha, mut beta) = (self.report.score - margin, self.report.score + margin);
        loop {
            let evaluation = self.evaluate();
            let first = Some(self.report.best);
            let score = self.expand(depth, alpha, beta, evaluation, first)?;
            self.report.score = score;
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
        let Limits { noise, seed, .. } = self.limits;
        let mixed = (self.position.hash() ^ seed).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let error = (i32::from((mixed >> 48) as i16) * noise) >> 15;
        Score::opinion(self.evaluator.value(&self.position) + error)
    }

    /// Counts a node and places its stone.
    fn play(&mut self, point: Point) -> Result<(), Stopped> {
        let nodes = self.report.nodes;
        let look_at_clock = nodes % CLOCK_INTERVAL == CLOCK_INTERVAL - 1;
        if nodes >= self.limits.nodes || (look_at_clock && (self.limits.is_late)()) {
            return Err(Stopped);
        }
        self.report.nodes += 1;
        self.ply += 1;
        self.position.play(point);
        Ok(())
    }

    fn undo(&mut self) {
        self.ply -= 1;
        self.position.undo();
    }
}
