//! The engine under a manager's limits, and what it tells of its search.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use super::{
    allotment::Allotment,
    command::coordinates,
    config::MatchConfig,
    doubt::Doubt,
    input::{Input, Interruption},
};
use crate::{
    engine::{Engine, Helpers, Report, Score, SearchLimits, Strength, Swap2Choice, even_opening},
    rules::{Game, Opening, Point, Rule, Size},
};

pub struct Thinker {
    engine: Engine,
    strength: Strength,
    /// This game's.
    seed: u64,
    /// How many stones there were at its last move.
    stones: Option<usize>,
    /// How many it has proposed.
    openings: u64,
    /// That of the table, while it holds a search of this game.
    allotment: Option<Allotment>,
}

impl Thinker {
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self {
            engine: Engine::new(),
            strength,
            seed,
            stones: None,
            openings: 0,
            allotment: None,
        }
    }

    /// Gets ready for every rule. The rule may be named later, and by then the clock is running.
    pub fn prepare(&mut self, size: Size) {
        for rule in Rule::ALL {
            self.engine.prepare(&Game::sized(rule, size));
        }
    }

    /// Gives up the table and the threads, so that the next search starts afresh.
    pub fn forget(&mut self) {
        self.allotment = None;
        self.engine.helpers = Helpers::new(0);
        self.engine.forget();
    }

    /// The best move found in the time or by a stop, and none after an `END`. `tell` hears of each iteration.
    pub fn think(
        &mut self,
        game: &Game,
        start: Instant,
        config: &MatchConfig,
        input: &mut Input,
        tell: &mut dyn FnMut(String),
    ) -> Option<Point> {
        // Some managers begin each game with `START`, some each move, and some never.
        let stones = game.size().area() - game.board().empty_points().count();
        if self
            .stones
            .replace(stones)
            .is_some_and(|last| stones <= last)
        {
            self.seed = fastrand::Rng::with_seed(self.seed).u64(..);
        }
        let watch = Watch::new(start, config.thinking_time(), input);
        let (mut told, mut doubt) = (None, Doubt::default());
        let mut listener = |report: &Report| {
            if told.replace(report.clone()).as_ref() != Some(report) {
                describe(report, game.rule()).map(&mut *tell);
                doubt.hear(report);
                watch.time.set(config.stretched_time(doubt.stretch));
            }
        };
        let limits = self.allot(config);
        let report = (self.engine).search(game, limits, &|| watch.is_up(), Some(&mut listener))?;
        if watch.has_ended() {
            return None;
        }
        listener(&report);
        Some(report.best)
    }

    /// Swap2's first three stones, which differ from game to game.
    pub fn open(&mut self, empty: &Game) -> Vec<Point> {
        self.openings += 1;
        let seed = self.seed.wrapping_add(self.openings);
        even_opening(empty, seed).points()
    }

    /// Swap2's choice. It leaves half the time for the move that White would have to make.
    pub fn choose(
        &mut self,
        game: &Game,
        config: &MatchConfig,
        input: &mut Input,
    ) -> Option<Swap2Choice> {
        let watch = Watch::new(Instant::now(), config.thinking_time() / 2, input);
        self.forget();
        let choice = (self.engine).swap2(game, self.strength, self.seed, &|| watch.is_up());
        (!watch.has_ended()).then_some(choice)
    }

    /// The opening after so many of the engine's decisions, within the turn's time. `None` after an `END`.
    pub fn decide(
        &mut self,
        mut opening: Opening,
        count: usize,
        config: &MatchConfig,
        input: &mut Input,
    ) -> Option<Opening> {
        let watch = Watch::new(Instant::now(), config.thinking_time(), input);
        self.forget();
        for _ in 0..count {
            self.openings += 1;
            let seed = self.seed.wrapping_add(self.openings);
            for turn in (self.engine).open(&opening, self.strength, seed, &|| watch.is_up()) {
                opening.take(turn).ok()?;
            }
        }
        (!watch.has_ended()).then_some(opening)
    }

    /// Sets up a move's search. Master has no node budget here, keeps what it has learned from
    /// move to move, and gives nothing away for variety.
    fn allot(&mut self, config: &MatchConfig) -> SearchLimits {
        let is_master = self.strength == Strength::MASTER;
        let mut limits = SearchLimits::step(self.strength, self.seed);
        if is_master {
            (limits.nodes, limits.variety) = (u64::MAX, 0);
        }
        let limits = config.restrict(limits);
        let mut request = config.request(limits.nodes);
        if !is_master {
            // With threads or a larger table, a lower step would not play as it does in the page.
            (request.helpers, request.entries) = (0, limits.table_entries);
        }
        let kept = self.allotment.filter(|it| is_master && it.serves(request));
        let allotment = kept.unwrap_or_else(|| {
            self.forget();
            let allotment = Allotment::new(request);
            self.engine.helpers = Helpers::new(allotment.helpers);
            allotment
        });
        self.allotment = Some(allotment);
        SearchLimits {
            keep_table: kept.is_some(),
            table_entries: allotment.entries,
            ..limits
        }
    }
}

/// Keeps an eye on the time and on the manager.
struct Watch<'a> {
    start: Instant,
    time: Cell<Duration>,
    input: RefCell<&'a mut Input>,
}

impl<'a> Watch<'a> {
    fn new(start: Instant, time: Duration, input: &'a mut Input) -> Self {
        let (time, input) = (Cell::new(time), RefCell::new(input));
        Self { start, time, input }
    }

    fn is_up(&self) -> bool {
        let now = Instant::now();
        now - self.start >= self.time.get() || self.input.borrow_mut().interruption(now).is_some()
    }

    fn has_ended(&self) -> bool {
        self.input.borrow_mut().interruption(Instant::now()) == Some(Interruption::End)
    }
}

/// "depth 9 score 57% nodes 20480 line 7,7 8,8". A move that was not weighed has nothing to tell.
fn describe(report: &Report, rule: Rule) -> Option<String> {
    let score = report.score?;
    let moves = (Score::win_at(0).0 - score.0.abs() + 1) / 2;
    let score = if score.is_win() {
        format!("win in {moves}")
    } else if score.is_loss() {
        format!("loss in {moves}")
    } else {
        format!("{}%", score.percent(rule))
    };
    let line: Vec<String> = report.line.iter().copied().map(coordinates).collect();
    let (depth, nodes, line) = (report.depth, report.nodes, line.join(" "));
    Some(format!(
        "depth {depth} score {score} nodes {nodes} line {line}"
    ))
}
