//! The engine under a manager's limits, and what it tells of its search.

use std::{cell::RefCell, time::Instant};

use super::{
    command::coordinates,
    config::MatchConfig,
    input::{Input, Interruption},
};
use crate::{
    engine::{Engine, Level, Report, Score, SearchLimits},
    rules::{Game, Point},
};

pub struct Thinker {
    engine: Engine,
    level: Level,
    seed: u64,
    /// Whether the table holds a search of this game.
    pub is_warm: bool,
}

impl Thinker {
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            engine: Engine::new(),
            level,
            seed,
            is_warm: false,
        }
    }

    /// The best move found in the time, or by an interruption. `tell` hears of each iteration.
    pub fn think(
        &mut self,
        game: &Game,
        config: &mut MatchConfig,
        input: &mut Input,
        tell: &mut dyn FnMut(String),
    ) -> Option<Point> {
        let (start, time) = (Instant::now(), config.thinking_time());
        let input = RefCell::new(input);
        let should_stop = || {
            let now = Instant::now();
            now - start >= time || input.borrow_mut().interruption(now).is_some()
        };
        let mut told = None;
        let mut listener = |report: &Report| {
            if told.replace(report.clone()).as_ref() != Some(report) {
                describe(report).map(&mut *tell);
            }
        };
        let limits = config.restrict(self.limits());
        let report = (self.engine).search(game, limits, &should_stop, Some(&mut listener))?;
        self.is_warm = true;
        config.spend(start.elapsed());
        if input.borrow_mut().interruption(Instant::now()) == Some(Interruption::End) {
            return None;
        }
        listener(&report);
        Some(report.best)
    }

    /// Master has no node budget here, and keeps what it has learned from move to move.
    fn limits(&self) -> SearchLimits {
        let mut limits = SearchLimits::level(self.level, self.seed);
        if self.level == Level::Master {
            (limits.nodes, limits.keep_table) = (u64::MAX, self.is_warm);
        }
        limits
    }
}

/// "depth 9 score 57% nodes 20480 line 7,7 8,8". A move that was not weighed has nothing to tell.
fn describe(report: &Report) -> Option<String> {
    let score = report.score?;
    let moves = (Score::win_at(0).0 - score.0.abs() + 1) / 2;
    let score = if score.is_win() {
        format!("win in {moves}")
    } else if score.is_loss() {
        format!("loss in {moves}")
    } else {
        format!("{:.0}%", 100.0 * score.chance())
    };
    let line: Vec<String> = report.line.iter().copied().map(coordinates).collect();
    let (depth, nodes, line) = (report.depth, report.nodes, line.join(" "));
    Some(format!(
        "depth {depth} score {score} nodes {nodes} line {line}"
    ))
}
