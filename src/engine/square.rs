//! A point as the search numbers it: the same on every size of board, and quick to index by.

use crate::rules::{Direction, Point, Size};

/// Arrays of this length are indexed by square with no bounds check.
pub(crate) const SQUARES: usize = 512;
/// From one row to the next. The gap between them is the margin that the network needs.
pub(crate) const STRIDE: usize = Size::LARGEST.lines() + 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Square(pub(super) u16);

impl Square {
    /// Stands for every neighbour past the edge. No set holds it.
    pub const OFF_BOARD: Self = Self(SQUARES as u16 - 1);

    pub const fn of(point: Point) -> Self {
        Self((point.row() * STRIDE + point.column()) as u16)
    }

    /// On a board that has it.
    pub fn on(self, size: Size) -> Point {
        (size.point(self.column(), self.row())).expect("a position's squares are on its board")
    }

    pub const fn index(self) -> usize {
        self.0 as usize % SQUARES
    }

    pub const fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// In a king's moves.
    pub fn distance(self, other: Self) -> usize {
        (self.column().abs_diff(other.column())).max(self.row().abs_diff(other.row()))
    }

    /// The square `steps` along a line, which the caller knows to be on the board.
    pub fn step(self, direction: Direction, steps: isize) -> Self {
        let (right, up) = direction.offset();
        Self((self.0).wrapping_add_signed(((up * STRIDE as isize + right) * steps) as i16))
    }
}
