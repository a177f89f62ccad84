use serde::{Deserialize, Serialize};

use super::Point;

/// What a side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    Point(Point),
    /// Only Renju allows it.
    Pass,
}

impl Move {
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Point(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}

impl PartialEq<Point> for Move {
    fn eq(&self, point: &Point) -> bool {
        *self == Self::Point(*point)
    }
}
