//! What the search has learned so far about moves, whatever the position.

use super::Tuning;
use crate::engine::{
    network::UNIT,
    position::Position,
    square::{SQUARES, Square},
    square_set::SquareSet,
};

/// The most that a record can be, either way.
const LIMIT: i32 = 8 * UNIT;

type Records = [i16; SQUARES];

/// How well each move has done lately: by side, then in general and after each earlier move.
pub(in crate::engine) struct History(Vec<Records>);

impl Default for History {
    fn default() -> Self {
        Self(vec![[0; SQUARES]; 2 * Self::ROWS])
    }
}

impl History {
    const ROWS: usize = 1 + 2 * SQUARES;

    /// The general records, those of answers to the last move, and of sequels to the one before.
    fn rows(position: &Position) -> [usize; 3] {
        let [last, before] = position.recent().map(Square::index);
        [0, 1 + last, 1 + SQUARES + before].map(|row| position.turn() as usize * Self::ROWS + row)
    }

    /// What each move's records add to its rating.
    pub fn bonus(&self, position: &Position, tuning: &Tuning) -> impl Fn(Square) -> i32 {
        let records = Self::rows(position).map(|row| &self.0[row]);
        let shares = [
            tuning.history_share,
            tuning.answer_share,
            tuning.sequel_share,
        ];
        move |square| {
            let weighed = |kind: usize| i32::from(records[kind][square.index()]) * shares[kind];
            (weighed(0) + weighed(1) + weighed(2)) >> 6
        }
    }

    pub fn reward(&mut self, position: &Position, cutoff: Square, failures: SquareSet, step: i32) {
        let step = step.clamp(0, LIMIT);
        for row in Self::rows(position) {
            let records = &mut self.0[row];
            approach(&mut records[cutoff.index()], LIMIT, step);
            for square in failures {
                approach(&mut records[square.index()], -LIMIT, step);
            }
        }
    }
}

/// Moves `record` towards `target`: all the way if `step` is the limit.
fn approach(record: &mut i16, target: i32, step: i32) {
    *record += ((target - i32::from(*record)) * step / LIMIT) as i16;
}
