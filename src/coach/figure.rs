//! What a stone makes, as something to point at on the board.

use serde::{Deserialize, Serialize};

use super::formation::strongest_lines;
use super::{Formation, FormationKind};
use crate::rules::{Board, Direction, Point, Shape, Stone};

/// What a stone on `point` would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub point: Point,
    pub kind: FormationKind,
    /// Whether two lines meet there, each an open two or more.
    pub is_a_crossing: bool,
}

/// Stones of one side on one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Band {
    pub side: Stone,
    pub stones: Vec<Point>,
    /// The point that they work towards.
    pub key: Option<Point>,
}

impl Figure {
    pub(crate) fn new(board: &Board, side: Stone, point: Point) -> Self {
        Self {
            point,
            kind: Formation::new(board, side, point).kind,
            is_a_crossing: lines(board, side, point).len() > 1,
        }
    }

    /// Whether it has to be answered.
    pub fn is_forcing(self) -> bool {
        use FormationKind::{BrokenThree, Five, Four, OpenThree};
        self.is_a_fork() || matches!(self.kind, Five | Four | OpenThree | BrokenThree)
    }

    /// Whether one stone cannot stop it.
    pub(super) fn is_a_fork(self) -> bool {
        use FormationKind::{DoubleFour, DoubleThree, FourThree, OpenFour};
        matches!(self.kind, OpenFour | DoubleFour | FourThree | DoubleThree)
    }

    /// Whether it forces, or makes a three with a second line.
    pub(super) fn is_strong(self) -> bool {
        self.is_forcing() || (self.kind == FormationKind::Three && self.is_a_crossing)
    }
}

impl Band {
    /// The lines of the figure that `side` would make on `point`.
    pub(crate) fn to(board: &Board, side: Stone, point: Point) -> Vec<Self> {
        let band = |direction| Self {
            side,
            stones: board.partners(point, side, direction),
            key: Some(point),
        };
        lines(board, side, point).into_iter().map(band).collect()
    }

    /// The shapes that make `point` a foul.
    pub(super) fn of_foul(board: &Board, point: Point) -> Vec<Self> {
        let band = |shape: Vec<Point>| Self {
            side: Stone::Black,
            stones: shape.into_iter().filter(|&stone| stone != point).collect(),
            key: Some(point),
        };
        let shapes = board.foul(point).into_iter().flat_map(|foul| foul.shapes);
        shapes.map(band).collect()
    }

    /// Its first point and its last.
    pub fn ends(&self) -> Option<[Point; 2]> {
        let points = self.stones.iter().copied().chain(self.key);
        Some([points.clone().min()?, points.max()?])
    }
}

/// The strongest line through `point` unless it has no other stone, and a second that counts.
fn lines(board: &Board, side: Stone, point: Point) -> Vec<Direction> {
    strongest_lines(board, side, point)
        .into_iter()
        .zip([Shape::Two, Shape::OpenTwo])
        .filter_map(|((shape, direction), least)| (shape >= least).then_some(direction))
        .collect()
}
