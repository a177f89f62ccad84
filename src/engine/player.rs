//! The engine as its callers see it: a move for a level, or an opinion of a position.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Attack, Goal, Level, Solver, Verdict, light_move,
    network::Network,
    position::Position,
    search::{Limits, Report, Search, Table},
};
use crate::rules::{Game, Point};

/// No level thinks for longer, however slow the device.
const TIME_CAP: Duration = Duration::from_secs(2);

/// How hard a search tries and how clearly it sees.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub nodes: u64,
    pub plies: i32,
    /// The most by which an evaluation is misjudged. A little keeps games from repeating.
    pub noise: i32,
}

impl Effort {
    /// A search with no noise that only its nodes limit.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            plies: 60,
            noise: 0,
        }
    }

    /// `None` for the levels that do not search.
    pub fn of(level: Level) -> Option<Self> {
        let (nodes, noise) = match level {
            Level::Beginner | Level::Casual => return None,
            Level::Club => (100, 300),
            Level::Expert => (1_000, 110),
            Level::Master => (400_000, 4),
        };
        Some(Self {
            noise,
            ..Self::nodes(nodes)
        })
    }
}

/// The search's opinion of a position. It is never a proof: [`Solver`] gives those.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub best: Point,
    /// The expected result for the side to move, from 0 for a loss to 1 for a win.
    pub chance: f32,
}

/// Plays all five levels. Keep one and reuse it: it holds the search's memory.
pub struct Engine {
    network: Arc<Network>,
    table: Table,
    /// The size to reset the table to. That waits for a search, which a forced move does not need.
    next_table: Option<u64>,
    solver: Solver,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub fn new() -> Self {
        Self::with_network(Network::built_in())
    }

    pub(crate) fn with_network(network: Arc<Network>) -> Self {
        Self {
            network,
            table: Table::default(),
            next_table: Some(0),
            solver: Solver::new(),
        }
    }

    /// The level's move, or `None` once the game is over. `clock` gives the time since the call.
    /// Unless that reaches two seconds, the move depends only on the game, level and seed.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        clock: &dyn Fn() -> Duration,
    ) -> Option<Point> {
        let Some(effort) = Effort::of(level) else {
            return light_move(game, level, seed);
        };
        self.forget(effort.nodes / 2);
        self.think(game, effort, seed, &|| clock() >= TIME_CAP)
    }

    /// The best move and the outlook after a search of `nodes`, or `None` once the game is over.
    /// The answer depends on nothing else.
    pub fn analyse(&mut self, game: &Game, nodes: u64) -> Option<Analysis> {
        (!game.is_over()).then(|| {
            let report = self.study(game, Effort::nodes(nodes), 0);
            Analysis {
                best: report.best,
                chance: report.score.chance(),
            }
        })
    }

    /// A fresh search, with no clock, of a game that is not over.
    pub(crate) fn study(&mut self, game: &Game, effort: Effort, seed: u64) -> Report {
        self.forget(effort.nodes / 2);
        self.search(Position::new(game), effort, seed, &|| false)
    }

    /// Clears the search's memory, and makes room for this many positions.
    pub(crate) fn forget(&mut self, positions: u64) {
        self.next_table = Some(positions);
    }

    /// A move found with the help of whatever has not been forgotten.
    pub(crate) fn think(
        &mut self,
        game: &Game,
        effort: Effort,
        seed: u64,
        is_late: &dyn Fn() -> bool,
    ) -> Option<Point> {
        if game.is_over() {
            return None;
        }
        let position = Position::new(game);
        let mut moves = position.sensible_moves().into_iter();
        if let (Some(only), None) = (moves.next(), moves.next()) {
            return Some(only);
        }
        // The search can be slow to see a long run of fours, which the solver finds at once.
        let goal = Goal {
            attack: Attack::Fours,
            depth: 40,
            nodes: (effort.nodes / 16).min(20_000),
        };
        if let Verdict::Win(line) = self.solver.win(game, goal) {
            return line.first().copied();
        }
        Some(self.search(position, effort, seed, is_late).best)
    }

    fn search(
        &mut self,
        position: Position,
        effort: Effort,
        seed: u64,
        is_late: &dyn Fn() -> bool,
    ) -> Report {
        if let Some(positions) = self.next_table.take() {
            self.table.reset(positions);
        }
        // Scrambled, so that neighbouring seeds give unrelated noise.
        let seed = fastrand::Rng::with_seed(seed).u64(..);
        let limits = Limits {
            nodes: effort.nodes,
            plies: effort.plies,
            noise: effort.noise,
            seed,
            is_late,
        };
        Search::run(position, &self.network, &mut self.table, limits)
    }
}
