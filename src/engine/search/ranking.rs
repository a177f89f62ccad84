//! A search for the best few moves, which can be put down at any node and taken up again.
//! The root's loop is kept in a [`Ranking`], and a `SearchMemory` has the rest.

use super::{
    Report, Score, Search, Stopped,
    depth::Costs,
    moves::MovePicker,
    tuning::{CONFIRMATIONS, PLY},
};
use crate::{engine::square::Square, rules::Point};

/// In plies.
const DEEPEST: u8 = 60;

/// How far the search of one position has come.
pub(crate) struct Ranking {
    /// How many moves get a score and a line of their own.
    pub width: usize,
    /// The best moves so far, from the best and all of one depth.
    pub leaders: Vec<Report>,
    /// The leaders, and then the others as the network rates them.
    moves: Vec<RootMove>,
    /// The iterations finished, a ply each so that the opinion changes often, and the moves of the
    /// next that are.
    depth: u8,
    done: usize,
    /// Set while a move that belongs among the leaders is being scored.
    window: Option<Window>,
    /// The iterations in a row that have left no leader undecided.
    decided: i32,
}

struct RootMove {
    report: Report,
    /// How far it is rated below the favourite.
    shortfall: i32,
}

#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
    margin: i32,
}

impl Window {
    fn around(score: Score, margin: i32) -> Self {
        Self {
            alpha: score - margin,
            beta: score + margin,
            margin,
        }
    }
}

impl Ranking {
    pub fn new(width: usize) -> Self {
        Self {
            width: width.max(1),
            leaders: Vec::new(),
            moves: Vec::new(),
            depth: 0,
            done: 0,
            window: None,
            decided: 0,
        }
    }

    /// Whether more searching would change nothing.
    pub fn is_finished(&self) -> bool {
        self.depth >= DEEPEST || self.decided >= CONFIRMATIONS
    }

    /// Leaves out a move that is known to lose, unless it is the only one.
    pub fn exclude(&mut self, point: Point) {
        if self.moves.len() > 1 {
            self.moves.retain(|other| other.report.best != point);
            (self.done, self.window, self.decided) = (0, None, 0);
        }
    }

    /// The score that a move must beat to lead, once the leaders have been searched.
    fn floor(&self) -> Option<Score> {
        let last_leader = self.moves[..self.done].get(self.width - 1)?;
        last_leader.report.score
    }

    /// Puts the move just scored in its place.
    fn promote(&mut self, report: Report) {
        let leading = &self.moves[..self.done.min(self.width)];
        let place = leading.partition_point(|other| other.report.score >= report.score);
        self.moves[self.done].report = report;
        self.moves[place..=self.done].rotate_right(1);
    }

    fn move_on(&mut self) {
        (self.done, self.window) = (self.done + 1, None);
        let leading = self.moves.iter().take(self.width);
        if self.done >= leading.len() {
            self.leaders = leading.map(|leader| leader.report.clone()).collect();
        }
        if self.done == self.moves.len() {
            let is_decided = |leader: &Report| leader.score.is_some_and(Score::is_decided);
            let all_decided = self.leaders.iter().all(is_decided);
            self.decided = if all_decided { self.decided + 1 } else { 0 };
            (self.depth, self.done) = (self.depth + 1, 0);
        }
    }
}

impl Search<'_> {
    /// Takes `ranking` further, and returns the nodes used.
    pub fn rank(mut self, ranking: &mut Ranking) -> u64 {
        if ranking.moves.is_empty() {
            self.list_moves(ranking);
        }
        while !ranking.is_finished() && self.weigh_next(ranking).is_ok() {
            ranking.move_on();
        }
        self.nodes
    }

    fn list_moves(&mut self, ranking: &mut Ranking) {
        let mut picker = MovePicker::new(self, None);
        while let Some((square, shortfall)) = picker.next(self) {
            let report = Report::unsearched(square.on(self.position.size()));
            ranking.moves.push(RootMove { report, shortfall });
        }
        picker.finish(self);
        if let Some(result) = self.plain_result()
            && (ranking.moves.len() <= 1 || !result.1.is_win())
        {
            (self.best, self.score) = result;
            (ranking.leaders, ranking.decided) = (vec![self.report()], CONFIRMATIONS);
        }
    }

    fn weigh_next(&mut self, ranking: &mut Ranking) -> Result<(), Stopped> {
        let outlook = self.root_outlook();
        let costs = Costs::new(
            &self.position,
            self.tuning,
            outlook,
            -Score::INFINITE,
            Score::INFINITE,
        );
        let RootMove { report, shortfall } = &ranking.moves[ranking.done];
        let (square, floor) = (Square::of(report.best), ranking.floor());
        let depth = i32::from(ranking.depth + 1) * PLY - costs.cost(square);
        let mut window = match (ranking.window, floor) {
            (Some(window), _) => window,
            (None, None) => Window::around(
                report.score.unwrap_or(outlook.estimate),
                self.tuning.aspiration,
            ),
            (None, Some(floor)) => {
                let count = (ranking.done + 2 - ranking.width) as u32;
                let shortfall = (shortfall - ranking.moves[ranking.width].shortfall).max(0);
                let reduction = costs.reduction(square, count, shortfall);
                match self.later_child(square, depth, reduction, floor, floor + 1)? {
                    score if score > floor => Window::around(score, self.tuning.aspiration),
                    _ => return Ok(()),
                }
            }
        };
        self.score = loop {
            ranking.window = Some(window);
            let score = self.child(square, depth, window.alpha, window.beta)?;
            window.margin *= 2;
            if floor.is_some_and(|floor| score <= floor) {
                return Ok(());
            } else if score <= window.alpha {
                window.alpha = score - window.margin;
            } else if score >= window.beta {
                window.beta = score + window.margin;
            } else {
                break score;
            }
        };
        (self.best, self.depth) = (square, ranking.depth + 1);
        ranking.promote(self.report());
        Ok(())
    }
}
