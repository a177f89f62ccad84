//! What is known of a node before any move is tried, and when that is enough.

use super::{
    Score, Search,
    table::{Bound, Entry},
    tuning::PLY,
};
use crate::engine::network::UNIT;

/// The most that a shallower search's score counts for, since its wins are only opinions.
const SHALLOW_WIN: Score = Score(8 * UNIT as i16);

#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// The network's value.
    pub evaluation: Score,
    /// The best guess at the result of a search.
    pub estimate: Score,
    /// How far the evaluation has risen since this side's last move.
    pub trend: Lead,
    /// Of the table's entry.
    pub bound: Option<Bound>,
}

/// How far one score is above another, up to the gap past which it makes no odds.
#[derive(Clone, Copy, Default)]
pub(super) struct Lead(i32);

impl Lead {
    const MOST: i32 = 2 * UNIT;

    pub fn of(score: Score, over: Score) -> Self {
        Self(score.above(over).clamp(-Self::MOST, Self::MOST))
    }

    /// Its share of `whole`, which is negative if the score is below.
    pub fn share(self, whole: i32) -> i32 {
        whole * self.0 / Self::MOST
    }
}

impl Search<'_> {
    /// Starts the line afresh.
    pub(super) fn root_outlook(&mut self) -> Outlook {
        let evaluation = self.evaluate();
        self.evaluations = vec![-evaluation, evaluation];
        Outlook {
            evaluation,
            estimate: evaluation,
            trend: Lead::default(),
            bound: None,
        }
    }

    /// Of a node below the root.
    pub(super) fn outlook(&mut self, known: Option<Entry>) -> Outlook {
        let evaluation = known.map_or_else(|| self.evaluate(), |entry| entry.evaluation);
        let now = self.evaluations.len() - 1;
        let (last, earlier) = (-self.evaluations[now - 1], self.evaluations[now - 2]);
        self.evaluations[now] = evaluation;
        let gain = last.above(evaluation);
        if known.is_none() {
            self.history.note_gain(&self.position, gain);
        }
        let guess = self.corrected(evaluation) + gain * self.tuning.inertia / 64;
        let is_better = |entry: &Entry| match entry.bound {
            _ if entry.depth == 0 || entry.score.is_decided() => false,
            Bound::AtMost => entry.score < guess,
            Bound::AtLeast => entry.score > guess,
            Bound::Exact => true,
        };
        Outlook {
            evaluation,
            estimate: known.filter(is_better).map_or(guess, |entry| entry.score),
            trend: Lead::of(evaluation, earlier),
            bound: known.filter(|it| it.depth > 0).map(|entry| entry.bound),
        }
    }

    fn corrected(&self, evaluation: Score) -> Score {
        evaluation + self.history.correction(&self.position, self.tuning)
    }

    /// Learns from a search's score, unless it is a bound that the outlook already kept to.
    pub(super) fn note_error(&mut self, outlook: Outlook, score: Score, bound: Bound, depth: i32) {
        let is_news = match bound {
            Bound::AtMost => score <= self.corrected(outlook.evaluation),
            Bound::AtLeast => score > self.corrected(outlook.evaluation),
            Bound::Exact => true,
        };
        if is_news {
            let step = self.tuning.error_step * (depth + PLY) / PLY;
            (self.history).note_error(&self.position, score.above(outlook.evaluation), step);
        }
    }

    /// The entry's score, if it shows on which side of `beta` a search would end. The shallower
    /// the entry, the further from `beta` it must be.
    pub(super) fn recall(&self, entry: Entry, depth: i32, beta: Score) -> Option<Score> {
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

    /// Whether the estimate is so far from `beta` that a search would hardly cross it.
    pub(super) fn is_foregone(&self, outlook: Outlook, depth: i32, beta: Score) -> bool {
        let tuning = self.tuning;
        let (fall, rise) = if self.position.is_threatened() {
            let margin = |per_ply: i32| per_ply * (depth + PLY) / PLY;
            (
                margin(tuning.threat_futility),
                margin(tuning.threat_razoring),
            )
        } else {
            let per_ply = tuning.futility + tuning.futility_square * depth / (4 * PLY);
            let fall = tuning.futility_base + per_ply * depth / PLY;
            (fall, tuning.razoring * depth / PLY)
        };
        let fall = (fall - outlook.trend.share(tuning.trend_futility)).max(0);
        !beta.is_decided() && (outlook.estimate - fall >= beta || outlook.estimate + rise < beta)
    }
}
