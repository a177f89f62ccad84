//! One node of the search, step by step.

use super::{
    Score, Search, Stopped,
    depth::Costs,
    moves::MovePicker,
    outlook::Outlook,
    table::{Bound, Entry},
    tuning::PLY,
    work,
};
use crate::{
    engine::{square::Square, square_set::SquareSet, tables::ThreatClass},
    rules::Demand,
};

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

        let outlook = self.outlook(known);
        if depth == 0 || (!is_principal && self.is_foregone(outlook, depth, beta)) {
            return self.leaf(outlook, alpha, beta);
        }
        if known.is_none()
            && let Some((score, four)) = self.quick_win()?
        {
            let bound = Bound::of(score, alpha, beta);
            self.remember(depth, score, bound, outlook, Some(four));
            return Ok(score);
        }
        let first = known.and_then(|entry| entry.best);
        let is_unknown = first.is_none() && depth > self.tuning.unknown_depth;
        let depth = (depth - i32::from(is_unknown) * self.tuning.unknown_reduction).max(1);
        self.work += u64::from(known.is_some()) * work::FEATURES;
        self.expand(depth, alpha, beta, outlook, first)
    }

    /// The estimate, unless it falls short and a run of fours wins.
    fn leaf(&mut self, outlook: Outlook, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        let estimate = outlook.estimate;
        let (score, four) = if estimate >= beta {
            (estimate.drawn_to(beta, self.tuning.leaf_discount), None)
        } else {
            (self.quick_win()?).map_or((estimate, None), |(score, four)| (score, Some(four)))
        };
        self.remember(0, score, Bound::of(score, alpha, beta), outlook, four);
        Ok(score)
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
        outlook: Outlook,
        first: Option<Square>,
    ) -> Result<Score, Stopped> {
        let costs = Costs::new(&self.position, self.tuning, outlook, alpha, beta);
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
                break;
            }
            tried.insert(square);
        }
        picker.finish(self);
        let (bound, tuning) = (Bound::of(best_score, alpha, beta), self.tuning);
        let score = match bound {
            Bound::AtLeast => {
                let step = tuning.step_base + tuning.history_step * depth / PLY;
                self.history.reward(&self.position, best, tried, step);
                best_score.drawn_to(beta, tuning.cutoff_discount)
            }
            Bound::AtMost => {
                self.history
                    .reward(&self.position, None, tried, tuning.low_step);
                best_score.drawn_to(alpha, tuning.low_discount)
            }
            Bound::Exact => best_score,
        };
        self.note_error(outlook, score, bound, depth);
        // The next window is set from the root's score, so that is not discounted.
        let score = if self.ply == 0 { best_score } else { score };
        self.remember(depth, score, bound, outlook, best);
        Ok(score)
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
        // A forced block is not evaluated, and leaves things as they stood.
        let last = self.evaluations[self.evaluations.len() - 1];
        self.evaluations.push(-last);
        let score = look(self)?;
        self.evaluations.pop();
        self.undo();
        Ok(score)
    }

    fn remember(
        &mut self,
        depth: i32,
        score: Score,
        bound: Bound,
        outlook: Outlook,
        best: Option<Square>,
    ) {
        let entry = Entry {
            score: score.advanced(self.ply),
            bound,
            depth: depth as i16,
            evaluation: outlook.evaluation,
            best,
        };
        self.table.put(self.position.hash(), entry);
    }
}
