//! What never changes about lines and points. It is worked out on first use, which costs
//! less than downloading it.

use std::sync::LazyLock;

use super::{
    line_key::{KEY_SLOTS, LineKey, OFFSETS},
    point_set::{PointSet, SLOTS},
};
use crate::rules::{Direction, Point, Shape, Stone, Window};

/// The slot that stands for every neighbour past the edge.
const OFF_BOARD: u8 = u8::MAX;

/// The strongest thing that a stone on a point would make, over all four lines. Twin threes
/// force an answer just as an open three does, so they count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThreatClass {
    Quiet,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    /// Two ways to five: an open four, or two fours on one line or on two.
    WinningFour,
    Five,
}

impl ThreatClass {
    pub const COUNT: usize = 7;

    // Four lines' tallies add up in a byte, and no sum of smaller ones reaches the next.
    const THREE: u8 = 1;
    const FOUR: u8 = 5;
    const FIVE: u8 = 45;

    fn tally(shape: Shape) -> u8 {
        match shape {
            Shape::Five => Self::FIVE,
            Shape::OpenFour | Shape::TwinFours => 2 * Self::FOUR,
            Shape::Four => Self::FOUR,
            Shape::OpenThree | Shape::TwinThrees => Self::THREE,
            _ => 0,
        }
    }

    fn of_sum(sum: u8) -> Self {
        match (sum / Self::FIVE, sum / Self::FOUR, sum % Self::FOUR) {
            (1.., _, _) => Self::Five,
            (_, 2.., _) => Self::WinningFour,
            (_, 1, 1..) => Self::FourThree,
            (_, 1, 0) => Self::Four,
            (_, 0, 2..) => Self::DoubleThree,
            (_, 0, 1) => Self::OpenThree,
            (_, 0, 0) => Self::Quiet,
        }
    }
}

/// Pairs are indexed by side.
pub(crate) struct Tables {
    pub shapes: [[Shape; 2]; KEY_SLOTS],
    /// The points that would then make five, a bit each along the line.
    pub gaps: [[u16; 2]; KEY_SLOTS],
    /// A byte a side, Black's the lower.
    pub tallies: [u16; KEY_SLOTS],
    /// By the sum of a point's four tallies.
    pub classes: [ThreatClass; SLOTS],
    /// By point, direction and place in [`OFFSETS`].
    pub neighbours: [[[u8; OFFSETS.len()]; 4]; SLOTS],
    /// The points whose keys a stone changes.
    pub stars: [PointSet; SLOTS],
    /// The points that a stone makes worth searching.
    pub surroundings: [PointSet; SLOTS],
    pub hashes: [[u64; 2]; SLOTS],
    pub empty_keys: [[LineKey; 4]; SLOTS],
}

pub(crate) static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut tables = Box::new(Tables {
        shapes: [[Shape::Dead; 2]; KEY_SLOTS],
        gaps: [[0; 2]; KEY_SLOTS],
        tallies: [0; KEY_SLOTS],
        classes: std::array::from_fn(|sum| ThreatClass::of_sum(sum as u8)),
        neighbours: [[[OFF_BOARD; OFFSETS.len()]; 4]; SLOTS],
        stars: [PointSet::EMPTY; SLOTS],
        surroundings: [PointSet::EMPTY; SLOTS],
        hashes: std::array::from_fn(|_| [rng.u64(..), rng.u64(..)]),
        empty_keys: [[LineKey::default(); 4]; SLOTS],
    });
    for key in LineKey::all() {
        let windows = Stone::BOTH.map(|side| key.window(side));
        let shapes = windows.map(Window::shape);
        tables.gaps[key.index()] = windows.map(Window::five_points);
        tables.shapes[key.index()] = shapes;
        tables.tallies[key.index()] = u16::from_le_bytes(shapes.map(ThreatClass::tally));
    }
    Point::all().for_each(|point| tables.survey(point));
    tables
});

impl Tables {
    /// The sum over a point's four lines.
    pub fn tally(&self, keys: &[LineKey; 4]) -> u16 {
        keys.iter().map(|key| self.tallies[key.index()]).sum()
    }

    fn survey(&mut self, point: Point) {
        let at = point.index();
        for (line, direction) in Direction::ALL.into_iter().enumerate() {
            self.empty_keys[at][line] = LineKey::on_empty_board(point, direction);
            for (place, offset) in OFFSETS.into_iter().enumerate() {
                if let Some(neighbour) = point.step(direction, offset) {
                    self.neighbours[at][line][place] = neighbour.index() as u8;
                    self.stars[at].insert(neighbour);
                }
            }
        }
        self.surroundings[at] = Point::all()
            .filter(|&other| {
                let across = point.column().abs_diff(other.column());
                let distance = across.max(point.row().abs_diff(other.row()));
                distance <= 2 || (distance == 3 && self.stars[at].contains(other))
            })
            .collect();
    }
}
