//! The engine as its callers see it: one search, and two simple views of it.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Attack, Listener, Report, Score, SearchLimits, SearchMode, Solver, SolverLimits, SolverResult,
    Strength,
    light::light_move,
    network::Weights,
    position::Position,
    search::{Search, SearchMemory, Tuning},
};
use crate::rules::{Game, Point};

/// The search's opinion of a position. It is never a proof: [`Solver`] gives those.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    pub best: Point,
    /// The expected result for the side to move, from 0 for a loss to 1 for a win.
    pub chance: f32,
}

impl Evaluation {
    pub(crate) fn of(report: &Report) -> Option<Self> {
        Some(Self {
            best: report.best,
            chance: report.score?.chance(),
        })
    }
}

/// Plays every step of the ladder. Keep one and reuse it: it holds the search's memory.
pub struct Engine {
    weights: Arc<Weights>,
    pub(crate) tuning: Tuning,
    #[cfg(feature = "piskvork")]
    pub(crate) helpers: super::Helpers,
    memory: SearchMemory,
    solver: Solver,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// No level thinks for longer, however slow the device.
    pub(crate) const TIME_CAP: Duration = Duration::from_secs(2);

    pub fn new() -> Self {
        Self::with_weights(Weights::built_in())
    }

    pub(crate) fn with_weights(weights: Arc<Weights>) -> Self {
        Self {
            weights,
            tuning: Tuning::BUILT_IN,
            #[cfg(feature = "piskvork")]
            helpers: super::Helpers::new(0),
            memory: SearchMemory::default(),
            solver: Solver::new(),
        }
    }

    /// The move of a search within the step's limits, or `None` once the game is over. `clock`
    /// gives the time since the call. Unless that reaches two seconds, the move depends only on
    /// the game, step and seed.
    pub fn choose(
        &mut self,
        game: &Game,
        strength: Strength,
        seed: u64,
        clock: &dyn Fn() -> Duration,
    ) -> Option<Point> {
        let (limits, is_late) = (SearchLimits::step(strength, seed), || {
            clock() >= Self::TIME_CAP
        });
        Some(self.search(game, limits, &is_late, None)?.best)
    }

    /// The best move and the outlook after a search of `nodes`, or `None` once the game is over.
    /// The answer depends on nothing else.
    pub fn analyse(&mut self, game: &Game, nodes: u64) -> Option<Evaluation> {
        Evaluation::of(&self.search(game, SearchLimits::analysis(nodes), &|| false, None)?)
    }

    /// Searches until a limit is reached or `should_stop`, which is asked every few hundred
    /// nodes. There is a move however soon that is, unless the game is over.
    pub(crate) fn search(
        &mut self,
        game: &Game,
        limits: SearchLimits,
        should_stop: &dyn Fn() -> bool,
        listener: Option<Listener>,
    ) -> Option<Report> {
        if game.is_over() {
            return None;
        }
        let mut turn = fastrand::Rng::with_seed(limits.seed ^ ((game.moves().len() as u64) << 40));
        if let SearchMode::Step(strength) = limits.mode
            && turn.u8(0..100) >= strength.habits().care
        {
            return light_move(game, strength, limits.seed).map(Report::unsearched);
        }
        if !limits.keep_table {
            self.memory.clear();
        }
        let position = Position::new(game);
        if limits.mode != SearchMode::Analyse
            && let Some(report) = only_move(&position).or_else(|| self.win_by_fours(game, limits))
        {
            return Some(report);
        }
        let SearchMemory { table, history } = &mut self.memory;
        table.reserve(limits.table_entries);
        table.grow_older();
        let search = Search::new(
            position,
            self.weights.network(game.rule()),
            &self.tuning,
            table,
            history,
            limits,
            should_stop,
        );
        #[cfg(feature = "piskvork")]
        if !self.helpers.is_empty() {
            return Some(search.run_with_helpers(&mut self.helpers, listener));
        }
        Some(search.run(listener))
    }

    /// Takes `ranking` up to `nodes` further in a game that is not over, and returns those used.
    #[cfg(any(test, feature = "worker", feature = "lab"))]
    pub(crate) fn rank(
        &self,
        game: &Game,
        ranking: &mut super::Ranking,
        memory: &mut SearchMemory,
        nodes: u64,
    ) -> u64 {
        memory.table.reserve(1 << 20);
        Search::new(
            Position::new(game),
            self.weights.network(game.rule()),
            &self.tuning,
            &memory.table,
            &mut memory.history,
            SearchLimits::analysis(nodes),
            &|| false,
        )
        .rank(ranking)
    }

    /// Builds the tables and reads the network that the first search of `game` would.
    #[cfg(feature = "piskvork")]
    pub(crate) fn prepare(&mut self, game: &Game) {
        Position::new(game);
        self.solver.prepare();
        self.weights.network(game.rule());
    }

    /// Starts the next search afresh, and frees the table until then.
    #[cfg(any(feature = "lab", feature = "piskvork"))]
    pub(crate) fn forget(&mut self) {
        self.memory.clear();
        self.memory.table = Default::default();
    }

    /// The search can be slow to see a long run of fours, which the solver finds at once.
    fn win_by_fours(&mut self, game: &Game, limits: SearchLimits) -> Option<Report> {
        let fours = SolverLimits {
            attack: Attack::Fours,
            depth: 40,
            nodes: (limits.nodes / 16).min(20_000),
        };
        let SolverResult::Win(line) = self.solver.win(game, fours) else {
            return None;
        };
        Some(Report {
            best: *line.first()?,
            // A line that ends in a foul stops a ply short of the five.
            score: Some(Score::win_at(line.len() as i16 | 1)),
            depth: 0,
            nodes: self.solver.nodes(),
            line,
        })
    }
}

fn only_move(position: &Position) -> Option<Report> {
    let mut moves = position.sensible_moves().into_iter();
    let first = moves.next()?;
    moves
        .next()
        .is_none()
        .then(|| Report::unsearched(first.on(position.size())))
}
