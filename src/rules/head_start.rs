//! Extra stones for the weaker side.

use super::{Game, Stone};

/// From the centre, as (right, up). No two share a line, so none is a threat yet.
const STONES: [(isize, isize); 3] = [(-2, 1), (2, 2), (0, -2)];

impl Game {
    pub const LONGEST_HEAD_START: usize = STONES.len();

    /// Its empty board, with so many stones of `side` in place. Black still moves first.
    pub fn with_head_start(&self, side: Stone, stones: usize) -> Self {
        let (empty, size) = (self.cleared(), self.size());
        let (mut board, middle) = (empty.board().clone(), size.centre().row());
        for &(right, up) in STONES.iter().take(stones) {
            if let Some(point) = size.point(
                middle.wrapping_add_signed(right),
                middle.wrapping_add_signed(up),
            ) {
                board.set(point, Some(side));
            }
        }
        Self::set_up(board, Stone::Black).unwrap_or(empty)
    }

    /// How many such stones `side` began with.
    pub fn head_start(&self, side: Stone) -> usize {
        let start = self.after(0);
        let stones = start.board().stones(side).count();
        if start == self.with_head_start(side, stones) {
            stones
        } else {
            0
        }
    }
}
