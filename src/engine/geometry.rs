//! What never changes about the squares of a board: their neighbours, and their hashes.

use std::sync::OnceLock;

use super::{
    line_key::{LineKey, OFFSETS, SIXTH_OFFSETS},
    square::{SQUARES, Square},
    square_set::SquareSet,
};
use crate::rules::{Direction, Point, Rule, Size};

pub(crate) struct Geometry {
    pub size: Size,
    /// By square, direction and place in [`OFFSETS`].
    pub neighbours: [[[Square; OFFSETS.len()]; 4]; SQUARES],
    /// The same for [`SIXTH_OFFSETS`].
    pub sixths: [[[Square; SIXTH_OFFSETS.len()]; 4]; SQUARES],
    /// The squares whose arms a stone changes.
    pub stars: [SquareSet; SQUARES],
    /// Those and, unless the rule is freestyle, the squares for which it is a sixth.
    pub sights: [SquareSet; SQUARES],
    /// The squares that a stone makes worth searching.
    pub surroundings: [SquareSet; SQUARES],
    /// By side. Each rule and size has its own, so that no table takes another's position for its own.
    pub hashes: [[u64; 2]; SQUARES],
    pub empty_keys: [[LineKey; 4]; SQUARES],
}

impl Geometry {
    pub fn of(rule: Rule, size: Size) -> &'static Self {
        type BySize = [OnceLock<Box<Geometry>>; Size::LARGEST.lines() + 1];
        static ALL: [BySize; Rule::ALL.len()] =
            [const { [const { OnceLock::new() }; Size::LARGEST.lines() + 1] }; Rule::ALL.len()];
        ALL[rule as usize][size.lines()].get_or_init(|| Self::new(rule, size))
    }

    fn new(rule: Rule, size: Size) -> Box<Self> {
        let mut geometry = Box::new(Self {
            size,
            neighbours: [[[Square::OFF_BOARD; OFFSETS.len()]; 4]; SQUARES],
            sixths: [[[Square::OFF_BOARD; SIXTH_OFFSETS.len()]; 4]; SQUARES],
            stars: [SquareSet::EMPTY; SQUARES],
            sights: [SquareSet::EMPTY; SQUARES],
            surroundings: [SquareSet::EMPTY; SQUARES],
            hashes: [[0; 2]; SQUARES],
            empty_keys: [[LineKey::default(); 4]; SQUARES],
        });
        let other_size = (size.lines() ^ Size::USUAL.lines()) as u64;
        let mut rng = fastrand::Rng::with_seed(other_size << 8 | (1 + rule as u64));
        for point in size.points() {
            geometry.survey(rule, point);
            geometry.hashes[Square::of(point).index()] = [rng.u64(..), rng.u64(..)];
        }
        geometry
    }

    fn survey(&mut self, rule: Rule, point: Point) {
        let at = Square::of(point).index();
        for (line, direction) in Direction::ALL.into_iter().enumerate() {
            let step = |offset| point.step(direction, offset).map(Square::of);
            let neighbour = |offset| step(offset).unwrap_or(Square::OFF_BOARD);
            self.empty_keys[at][line] = LineKey::on_empty_board(point, direction);
            self.neighbours[at][line] = OFFSETS.map(neighbour);
            self.sixths[at][line] = SIXTH_OFFSETS.map(neighbour);
            self.stars[at] |= OFFSETS.into_iter().filter_map(step).collect();
            if rule != Rule::Freestyle {
                self.sights[at] |= SIXTH_OFFSETS.into_iter().filter_map(step).collect();
            }
        }
        self.sights[at] |= self.stars[at];
        let is_near = |&other: &Square| match Square::of(point).distance(other) {
            0..=2 => true,
            3 => self.stars[at].contains(other),
            _ => false,
        };
        self.surroundings[at] = self.size.points().map(Square::of).filter(is_near).collect();
    }
}
