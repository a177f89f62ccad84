use std::ops::Index;

use super::{Direction, Point, Stone};

/// Stones in a row that win. More count too.
pub(super) const FIVE: usize = 5;

/// Stones on points, with no history and no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board([Option<Stone>; Point::COUNT]);

impl Default for Board {
    fn default() -> Self {
        Self([None; Point::COUNT])
    }
}

impl Index<Point> for Board {
    type Output = Option<Stone>;

    fn index(&self, point: Point) -> &Option<Stone> {
        &self.0[point.index()]
    }
}

impl Board {
    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        self.0[point.index()] = stone;
    }

    /// The points that hold `stone`, in reading order.
    pub fn stones(&self, stone: Stone) -> impl Iterator<Item = Point> + '_ {
        Point::all().filter(move |&point| self[point] == Some(stone))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> + '_ {
        Point::all().filter(|&point| self[point].is_none())
    }

    /// Whether `stone` at `point` is, or would be, part of five or more in a row.
    pub fn makes_five(&self, point: Point, stone: Stone) -> bool {
        Direction::ALL
            .into_iter()
            .any(|direction| self.run(point, stone, direction).count() >= FIVE)
    }

    /// Every stone of every winning line through `point`, in reading order.
    pub(super) fn winning_stones(&self, point: Point, stone: Stone) -> Vec<Point> {
        let lit: Vec<Point> = Direction::ALL
            .into_iter()
            .map(|direction| self.run(point, stone, direction))
            .filter(|run| run.clone().count() >= FIVE)
            .flatten()
            .collect();
        Point::all().filter(|point| lit.contains(point)).collect()
    }

    /// `point` and the unbroken stones on either side of it.
    fn run(
        &self,
        point: Point,
        stone: Stone,
        direction: Direction,
    ) -> impl Iterator<Item = Point> + Clone + '_ {
        let side = move |sign: isize| {
            (1..).map_while(move |steps| {
                point
                    .step(direction, sign * steps)
                    .filter(|&next| self[next] == Some(stone))
            })
        };
        side(-1).chain([point]).chain(side(1))
    }
}
