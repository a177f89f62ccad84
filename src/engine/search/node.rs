//! One node of the search, step by step.

use super::{
    Score, Search, Stopped,
    depth::Costs,
    moves::MovePicker,
    table::{Bound, Entry},
    tuning::PLY,
};
use crate::{
    engine::{network::UNIT, square::Square, square_set::SquareSet, tables::ThreatClass},
    rules::Demand,
};

/// The most that a shallower search's score counts for, since its wins are only opinions.
const SHALLOW_WIN: Score = Score(8 * UNIT as i16);

impl Search<'_> {
    fn node(&mut self, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        match self.position.demand() {
            Demand::Win(_) => return Ok(Score::win_at(self.ply + 1)),
            Demand::Lose(_) | Demand::Forbidden(_) => return Ok(-Score::win_at(self.ply + 2)),
            Demand::Block(square) => return self.child(square, depth, alpha, beta),
            Demand::Either([near, far]) => {
                let score = self.child(near, depth, alpha, beta)?;
                if score >= beta {
                    return Ok(score);
                }
                return Ok(score.max(self.child(far, depth, alpha.max(score), beta)?));
            }
            Demand::Free => {}
        }
        if let Some(score) = self.short_result(alpha) {
            return Ok(score);
        }

        let depth = depth.max(0);
        let is_principal = beta > alpha + 1;
        let known = self.table.get(self.position.hash());
        if let Some(entry) = known.filter(|_| !is_principal)
            && let Some(score) = self.recall(entry, depth, beta)
        {
            return Ok(score);
        }

        let evaluation = known.map_or_else(|| self.evaluate(), |entry| entry.evaluation);
        if depth == 0 || (!is_principal && self.is_foregone(evaluation, depth, beta)) {
            let (score, best) = self.leaf(evaluation, beta)?;
            self.remember(0, score, Bound::of(score, alpha, beta), evaluation, best);
            return Ok(score);
        }
        let first = known.and_then(|entry| entry.best);
        let is_unknown = first.is_none() && depth > self.tuning.unknown_depth;
        let depth = (depth - i32::from(is_unknown) * self.tuning.unknown_reduction).max(1);
        self.expand(depth, alpha, beta, evaluation, first)
    }

    /// The entry's score, if it shows on which side of `beta` a search would end. The shallower
    /// the entry, the further from `beta` it must be.
    fn recall(&self, entry: Entry, depth: i32, beta: Score) -> Option<Score> {
        let score = entry.score.advanced(-self.ply);
        let shortage = (depth - i32::from(entry.depth)).max(0);
        let trusted = match shortage {
            0 => score,
            _ if entry.depth == 0 || beta.is_decided() => return None,
            _ => score.clamp(-SHALLOW_WIN, SHALLOW_WIN),
        };
        let margin = |per_ply: i32| per_ply * shortage / PLY;
        let is_high =
            entry.bound != Bound::AtMost && trusted - margin(self.tuning.table_futility) >= beta;
        let is_low =
            entry.bound != Bound::AtLeast && trusted + margin(self.tuning.table_razoring) < beta;
        (is_high || is_low).then_some(score)
    }

    /// Whether the evaluation is so far from `beta` that a search would hardly cross it.
    fn is_foregone(&self, evaluation: Score, depth: i32, beta: Score) -> bool {
        if beta.is_decided() {
            false
        } else if self.position.is_threatened() {
            evaluation - self.tuning.threat_futility * (depth + PLY) / PLY >= beta
        } else {
            evaluation - self.tuning.futility * depth / PLY >= beta
                || evaluation + self.tuning.razoring * depth / PLY < beta
        }
    }

    /// The results that the classes of the points give away, when no five is threatened.
    fn short_result(&self, alpha: Score) -> Option<Score> {
        let (position, side) = (&self.position, self.position.turn());
        if position.has(side, ThreatClass::WinningFour) {
            return Some(Score::win_at(self.ply + 3));
        }
        let fork_wins = position.has_fork() && position.fours(side.opponent()).is_empty();
        let quickest = Score::win_at(self.ply + 5);
        if fork_wins || quickest <= alpha {
            return Some(quickest);
        }
        position.playable().is_empty().then_some(Score::EVEN)
    }

    /// Tries the moves, `first` first, each less deeply than the one before.
    pub(super) fn expand(
        &mut self,
        depth: i32,
        alpha: Score,
        beta: Score,
        evaluation: Score,
        first: Option<Square>,
    ) -> Result<Score, Stopped> {
        let costs = Costs::new(&self.position, self.tuning, evaluation, alpha, beta);
        let mut picker = MovePicker::new(self, first);
        // With no sensible move, a winning four is coming.
        let (mut best_score, mut best) = (-Score::win_at(self.ply + 4), first);
        let (mut tried, mut count) = (SquareSet::EMPTY, 0);
        self.evaluator.visit(&self.position);
        while let Some((square, shortfall)) = picker.next(self) {
            count += 1;
            let left = depth - costs.cost(square);
            let reduction = costs.reduction(square, count, shortfall);
            let floor = if count > 1 {
                alpha.max(best_score)
            } else {
                alpha
            };
            let markdown = self.markdown(square);
            let (low, high) = (floor.nudged(-markdown), beta.nudged(-markdown));
            let score = if count == 1 {
                self.child(square, left, low, high)?
            } else if self.ply == 0 || !costs.is_negligible(square, reduction, depth, best_score) {
                self.later_child(square, left, reduction, low, high)?
            } else if costs.is_threatened() {
                continue;
            } else {
                break;
            };
            let score = score.nudged(markdown);
            best_score = best_score.max(score);
            if score > floor {
                best = Some(square);
                if self.ply == 0 {
                    (self.best, self.score) = (square, score);
                }
            }
            if score >= beta {
                let step = self.tuning.history_step * depth / PLY;
                self.history.reward(&self.position, square, tried, step);
                break;
            }
            tried.insert(square);
        }
        picker.finish(self);
        let best_score = self.discounted(best_score, beta);
        let bound = Bound::of(best_score, alpha, beta);
        self.remember(depth, best_score, bound, evaluation, best);
        Ok(best_score)
    }

    /// The first move to cut off was picked for its high score, so that score flatters it.
    fn discounted(&self, score: Score, beta: Score) -> Score {
        if self.ply == 0 || score <= beta || beta.is_decided() {
            return score;
        }
        let lead = i32::from(score.0) - i32::from(beta.0);
        score.nudged(-lead * self.tuning.cutoff_discount.min(16) / 16)
    }

    /// A move that is expected to fail earns more effort only as it beats `alpha`.
    pub(super) fn later_child(
        &mut self,
        square: Square,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.after(square, |search| {
            let mut score = -search.node(depth - reduction.max(0), -alpha - 1, -alpha)?;
            if score > alpha && reduction > 0 && depth > 0 {
                score = -search.node(depth, -alpha - 1, -alpha)?;
            }
            if score > alpha && score < beta {
                score = -search.node(depth, -beta, -alpha)?;
            }
            Ok(score)
        })
    }

    pub(super) fn child(
        &mut self,
        square: Square,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.after(square, |search| Ok(-search.node(depth, -beta, -alpha)?))
    }

    fn after(
        &mut self,
        square: Square,
        look: impl FnOnce(&mut Self) -> Result<Score, Stopped>,
    ) -> Result<Score, Stopped> {
        self.table.prefetch(self.position.hash_after(square));
        self.play(square)?;
        let score = look(self)?;
        self.undo();
        Ok(score)
    }

    fn remember(
        &mut self,
        depth: i32,
        score: Score,
        bound: Bound,
        evaluation: Score,
        best: Option<Square>,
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
