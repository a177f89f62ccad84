//! What the search has learned so far about moves, whatever the position: which to try first, and
//! which the network misjudges.

use super::{
    Tuning,
    averages::{Average, LocalAverages},
};
use crate::engine::{
    position::Position,
    square::{SQUARES, Square},
    square_set::SquareSet,
};

/// How far one evaluation moves an average of gains.
const GAIN_STEP: i32 = Average::LIMIT / 8;
/// Errors are small, so they are recorded this many times over.
const ERROR_SCALE: i32 = 4;

type Averages = [Average; SQUARES];
const BLANK: Averages = [Average::BLANK; SQUARES];

pub(in crate::engine) struct History {
    /// Each move's cutoffs: by side, then in general and after each earlier move.
    cutoffs: Vec<Averages>,
    local_cutoffs: LocalAverages,
    /// By side, what each move has added to the evaluation.
    gains: [Averages; 2],
    /// How far searches have ended above the evaluation, after each move.
    errors: LocalAverages,
}

impl Default for History {
    fn default() -> Self {
        Self {
            cutoffs: vec![BLANK; 2 * Self::ROWS],
            local_cutoffs: LocalAverages::default(),
            gains: [BLANK; 2],
            errors: LocalAverages::default(),
        }
    }
}

impl History {
    const ROWS: usize = 1 + 2 * SQUARES;

    /// In place, since a second history would not fit under a tight limit on memory.
    pub fn clear(&mut self) {
        self.cutoffs.fill(BLANK);
        self.local_cutoffs.clear();
        self.gains.fill(BLANK);
        self.errors.clear();
    }

    /// The general averages, those of answers to the last move, and of sequels to the one before.
    fn rows(position: &Position) -> [usize; 3] {
        let [last, before] = position.recent().map(Square::index);
        [0, 1 + last, 1 + SQUARES + before].map(|row| position.turn() as usize * Self::ROWS + row)
    }

    /// What each move's averages add to its rating.
    pub fn bonus(&self, position: &Position, tuning: &Tuning) -> impl Fn(Square) -> i32 {
        let [general, answers, sequels] = Self::rows(position).map(|row| &self.cutoffs[row]);
        let gains = &self.gains[position.turn() as usize];
        move |square| {
            let at = square.index();
            let weighed = general[at].value() * tuning.history_share
                + answers[at].value() * tuning.answer_share
                + sequels[at].value() * tuning.sequel_share
                + gains[at].value() * tuning.gain_share
                + self.local_cutoffs[(position, square)].value() * tuning.local_share;
            weighed >> 6
        }
    }

    /// Raises the averages of the move that caused a cutoff, and lowers those of the failures.
    pub fn reward(
        &mut self,
        position: &Position,
        cutoff: Option<Square>,
        failures: SquareSet,
        step: i32,
    ) {
        let rows = Self::rows(position);
        let mut note = |square: Square, target: i32| {
            for row in rows {
                self.cutoffs[row][square.index()].approach(target, step);
            }
            self.local_cutoffs[(position, square)].approach(target, step);
        };
        if let Some(square) = cutoff {
            note(square, Average::LIMIT);
        }
        for square in failures {
            note(square, -Average::LIMIT);
        }
    }

    /// The last move added `gain` to its side's evaluation.
    pub fn note_gain(&mut self, position: &Position, gain: i32) {
        let averages = &mut self.gains[position.turn().opponent() as usize];
        averages[position.recent()[0].index()].approach(gain, GAIN_STEP);
    }

    /// What to add to the evaluation, going by earlier searches after the same move.
    pub fn correction(&self, position: &Position, tuning: &Tuning) -> i32 {
        let error = self.errors[(position, position.recent()[0])];
        error.value() * tuning.error_share / (64 * ERROR_SCALE)
    }

    /// A search of `position` ended `error` above the evaluation.
    pub fn note_error(&mut self, position: &Position, error: i32, step: i32) {
        self.errors[(position, position.recent()[0])].approach(ERROR_SCALE * error, step);
    }
}
