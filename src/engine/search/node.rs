//! One node of the search, step by step.

use super::{
    Score, Search, Stopped,
    moves::Picker,
    table::{Bound, Entry},
    tuning::*,
};
use crate::{
    engine::{network::UNIT, point_set::PointSet, tables::Class, tactics::Demand},
    rules::Point,
};

impl Search<'_> {
    fn node(&mut self, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        match self.position.demand() {
            Demand::Win(_) => return Ok(Score::win_at(self.ply + 1)),
            Demand::Lose(_) => return Ok(-Score::win_at(self.ply + 2)),
            Demand::Block(point) => return self.child(point, depth, alpha, beta),
            Demand::Free => {}
        }
        if let Some(score) = self.short_result(alpha) {
            return Ok(score);
        }

        let depth = depth.max(0);
        let is_principal = beta > alpha + 1;
        let known = self.table.get(self.position.hash());
        if let Some(entry) = known {
            let score = entry.score.advanced(-self.ply);
            let is_deep_enough = i32::from(entry.depth) >= depth;
            if is_deep_enough && !is_principal && entry.bound.settles(score, alpha, beta) {
                return Ok(score);
            }
        }

        let evaluation = known.map_or_else(|| self.evaluate(), |entry| entry.evaluation);
        let is_calm = !is_principal && !self.position.is_threatened() && !beta.is_decided();
        let is_futile = is_calm && evaluation - FUTILITY * depth / PLY >= beta;
        let is_hopeless = is_calm && evaluation + RAZORING * depth / PLY < alpha;
        if depth > 0 && !is_futile && !is_hopeless {
            let first = known.and_then(|entry| entry.best);
            return self.expand(depth, alpha, beta, evaluation, first);
        }
        let (score, best) = self.leaf(evaluation, beta)?;
        if known.is_none_or(|entry| entry.depth == 0) {
            self.remember(0, score, Bound::of(score, alpha, beta), evaluation, best);
        }
        Ok(score)
    }

    /// The results that the classes of the points give away, when no five is threatened.
    fn short_result(&self, alpha: Score) -> Option<Score> {
        let (position, side) = (&self.position, self.position.turn());
        if position.has(side, Class::OpenFour) {
            return Some(Score::win_at(self.ply + 3));
        }
        let forks =
            position.points(side, Class::FourThree) | position.points(side, Class::DoubleThree);
        let fork_wins = !forks.is_empty() && position.fours(side.opponent()).is_empty();
        let quickest = Score::win_at(self.ply + 5);
        if fork_wins || quickest <= alpha {
            return Some(quickest);
        }
        position.empty().is_empty().then_some(Score::EVEN)
    }

    /// Tries the moves, `first` first, each less deeply than the one before.
    pub(super) fn expand(
        &mut self,
        depth: i32,
        alpha: Score,
        beta: Score,
        evaluation: Score,
        first: Option<Point>,
    ) -> Result<Score, Stopped> {
        let is_principal = beta > alpha + 1;
        let side = self.position.turn();
        let defences = if self.position.is_threatened() {
            self.position.empty() - self.position.fours(side)
        } else {
            PointSet::EMPTY
        };
        let mut picker = Picker::new(self, first);
        // With no sensible move, an open four is coming.
        let (mut best_score, mut best) = (-Score::win_at(self.ply + 4), first);
        let mut tried = PointSet::EMPTY;
        let mut count = 0;
        while let Some((point, shortfall)) = picker.next(self) {
            count += 1;
            let reduction = reduction(count, shortfall, is_principal);
            let slack = if best_score.is_loss() {
                DESPERATE_SLACK
            } else {
                PRUNING_SLACK
            };
            if reduction > depth + slack && self.ply > 0 && !defences.contains(point) {
                if defences.is_empty() {
                    break;
                }
                continue;
            }
            let cost = if defences.contains(point) {
                DEFENCE_COST
            } else {
                PLY
            };
            let floor = if count == 1 {
                alpha
            } else {
                alpha.max(best_score)
            };
            let score = if count == 1 {
                self.child(point, depth - cost, floor, beta)?
            } else {
                self.later_child(point, depth - cost, reduction, floor, beta)?
            };
            best_score = best_score.max(score);
            if score > floor {
                best = Some(point);
                if self.ply == 0 {
                    (self.report.best, self.report.score) = (point, score);
                }
            }
            if score >= beta {
                self.history.reward(side, point, tried, depth);
                break;
            }
            tried.insert(point);
        }
        picker.finish(self);
        let bound = Bound::of(best_score, alpha, beta);
        self.remember(depth, best_score, bound, evaluation, best);
        Ok(best_score)
    }

    /// A move that is expected to fail earns more effort only as it beats `alpha`.
    fn later_child(
        &mut self,
        point: Point,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.after(point, |search| {
            let mut score = -search.node(depth - reduction, -alpha - 1, -alpha)?;
            if score > alpha && reduction > 0 && depth > 0 {
                score = -search.node(depth, -alpha - 1, -alpha)?;
            }
            if score > alpha && score < beta {
                score = -search.node(depth, -beta, -alpha)?;
            }
            Ok(score)
        })
    }

    fn child(
        &mut self,
        point: Point,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.after(point, |search| Ok(-search.node(depth, -beta, -alpha)?))
    }

    fn after(
        &mut self,
        point: Point,
        look: impl FnOnce(&mut Self) -> Result<Score, Stopped>,
    ) -> Result<Score, Stopped> {
        self.table.prefetch(self.position.hash_after(point));
        self.play(point)?;
        self.evaluator.touch(&self.position, point);
        let score = look(self)?;
        self.evaluator.touch(&self.position, point);
        self.undo();
        Ok(score)
    }

    fn remember(
        &mut self,
        depth: i32,
        score: Score,
        bound: Bound,
        evaluation: Score,
        best: Option<Point>,
    ) {
        let entry = Entry {
            score: score.advanced(self.ply),
            bound,
            depth: depth as i16,
            evaluation,
            best,
        };
        self.table.put(self.position.hash(), entry);
    }
}

/// The depth that the `count`th move loses, being rated `shortfall` below the best.
fn reduction(count: u32, shortfall: i32, is_principal: bool) -> i32 {
    let lateness = ORDER_REDUCTION * (count * count).ilog2() as i32 / 2;
    let reduction = lateness + RATING_REDUCTION * shortfall / UNIT;
    if is_principal {
        reduction * PRINCIPAL_REDUCTION / 16
    } else {
        reduction
    }
}
