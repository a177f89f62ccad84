//! What one more stone would make along one line.

use crate::rules::{Board, Direction, Point, Stone};

/// How far from a point a five through it can extend.
pub(super) const REACH: usize = 4;

/// Ordered from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// There is no room for five.
    Dead,
    One,
    Two,
    OpenTwo,
    Three,
    /// One more stone makes an open four.
    OpenThree,
    /// One point makes five.
    Four,
    /// Two points make five.
    OpenFour,
    Five,
}

/// Nine points of a line, a bit each, as seen by the side that plays the middle one.
#[derive(Clone, Copy)]
pub(super) struct Window {
    own: u16,
    blocked: u16,
}

impl Window {
    /// `look` is given an offset along the line, and answers `None` past the edge.
    pub fn new(side: Stone, look: impl Fn(isize) -> Option<Option<Stone>>) -> Self {
        let (mut own, mut blocked) = (1 << REACH, 0);
        for bit in (0..=2 * REACH).filter(|&bit| bit != REACH) {
            match look(bit as isize - REACH as isize) {
                Some(None) => {}
                Some(Some(stone)) if stone == side => own |= 1 << bit,
                _ => blocked |= 1 << bit,
            }
        }
        Self { own, blocked }
    }

    pub fn on(board: &Board, point: Point, direction: Direction, side: Stone) -> Self {
        Self::new(side, |steps| {
            point.step(direction, steps).map(|next| board[next])
        })
    }

    pub fn shape(self) -> Shape {
        let fewest = self.wants().map(u16::count_ones).min();
        let ways = |missing| {
            self.wants()
                .filter(move |want| want.count_ones() == missing)
        };
        match fewest {
            None => Shape::Dead,
            Some(0) => Shape::Five,
            Some(1) if self.gaps().count_ones() > 1 => Shape::OpenFour,
            Some(1) => Shape::Four,
            // Two spans that share one missing point and differ in the other.
            Some(2) if ways(2).any(|a| ways(2).any(|b| (a & b).count_ones() == 1)) => {
                Shape::OpenThree
            }
            Some(2) => Shape::Three,
            Some(3) if ways(3).count() > 1 => Shape::OpenTwo,
            Some(3) => Shape::Two,
            Some(_) => Shape::One,
        }
    }

    /// The points that would then make five.
    pub fn gaps(self) -> u16 {
        self.wants()
            .filter(|want| want.is_power_of_two())
            .fold(0, |gaps, want| gaps | want)
    }

    /// For each unblocked span of five, the points that it still lacks.
    fn wants(self) -> impl Iterator<Item = u16> {
        (0..=REACH)
            .map(|start| 0b11111 << start)
            .filter(move |span| span & self.blocked == 0)
            .map(move |span| span & !self.own)
    }
}
