//! Renju's fouls, read straight from the rules. The engine's fast path is tested against this.

use serde::{Deserialize, Serialize};

use super::{Board, Direction, Point, REACH, Rule, Stone, rule::FIVE};

/// Why Black may not play a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    pub kind: FoulKind,
    /// The stones of the overline, or of each four or three, with the point itself among them.
    pub shapes: Vec<Vec<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FoulKind {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Board {
    /// The foul that a black stone on the empty `point` would be. Only Renju has any.
    ///
    /// ```
    /// use gomoku::rules::{Board, FoulKind, Rule, Stone};
    /// let mut board = Board::new(Rule::Renju);
    /// for name in ["f8", "g8", "h6", "h7"] {
    ///     board.set(name.parse().unwrap(), Some(Stone::Black));
    /// }
    /// assert_eq!(board.foul("h8".parse().unwrap()).unwrap().kind, FoulKind::DoubleThree);
    /// ```
    pub fn foul(&self, point: Point) -> Option<Foul> {
        if self.rule() != Rule::Renju
            || self[point].is_some()
            || !self.is_crowded(point)
            || self.makes_five(point, Stone::Black)
        {
            return None;
        }
        let board = self.with_black(point);
        let foul =
            |kind, shapes: Vec<_>, least| (shapes.len() >= least).then_some(Foul { kind, shapes });
        foul(FoulKind::Overline, board.overlines(point), 1)
            .or_else(|| foul(FoulKind::DoubleFour, board.fours(point), 2))
            .or_else(|| foul(FoulKind::DoubleThree, board.crossing_threes(point), 2))
    }

    /// Every point that Black may not play, in order.
    pub(crate) fn fouls(&self) -> impl Iterator<Item = (Point, FoulKind)> {
        self.points()
            .filter_map(|point| Some((point, self.foul(point)?.kind)))
    }

    /// Any foul needs two more stones within reach on each of two lines, or four on one.
    fn is_crowded(&self, point: Point) -> bool {
        let mut pairs = 0;
        for direction in Direction::ALL {
            let mut stones = 0;
            for steps in -(REACH as isize)..=REACH as isize {
                let near = point.step(direction, steps);
                stones += usize::from(near.is_some_and(|it| self[it] == Some(Stone::Black)));
            }
            pairs += stones / 2;
        }
        pairs >= 2
    }

    fn overlines(&self, point: Point) -> Vec<Vec<Point>> {
        let long = |&direction: &Direction| self.run_length(point, Stone::Black, direction) > FIVE;
        let directions = Direction::ALL.into_iter().filter(long);
        directions
            .map(|direction| self.stones_of_run(point, direction))
            .collect()
    }

    /// An open four has two ways to five, but counts once.
    fn fours(&self, point: Point) -> Vec<Vec<Point>> {
        let mut fours = Vec::new();
        for direction in Direction::ALL {
            let gaps = self.gaps(point, direction, FIVE);
            fours.extend(gaps.map(|gap| self.stones_of_run(gap, direction)));
        }
        fours.dedup();
        fours
    }

    /// The threes through `point`, one a line, unless there cannot be two.
    fn crossing_threes(&self, point: Point) -> Vec<Vec<Point>> {
        let lines = Direction::ALL.into_iter();
        let likely = |&line: &Direction| self.open_fours(point, line).next().is_some();
        if lines.clone().filter(likely).count() < 2 {
            return Vec::new();
        }
        lines.filter_map(|line| self.three(point, line)).collect()
    }

    /// Whether a black stone on `point` is, or would be, part of a true three on the line.
    pub(super) fn makes_three(&self, point: Point, direction: Direction) -> bool {
        self.with_black(point).three(point, direction).is_some()
    }

    /// The stones of the three through `point`, if an ordinary move makes it an open four.
    fn three(&self, point: Point, direction: Direction) -> Option<Vec<Point>> {
        let is_ordinary =
            |&gap: &Point| !self.makes_five(gap, Stone::Black) && self.foul(gap).is_none();
        let gap = self.open_fours(point, direction).find(is_ordinary)?;
        Some(self.stones_of_run(gap, direction))
    }

    /// The points that would put `point` in a four whose ends both give exactly five.
    fn open_fours(&self, point: Point, direction: Direction) -> impl Iterator<Item = Point> {
        (self.gaps(point, direction, FIVE - 1))
            .filter(move |&gap| self.with_black(gap).gaps(gap, direction, FIVE).count() == 2)
    }

    /// The empty points that would put `point` in a run of exactly `length`.
    fn gaps(
        &self,
        point: Point,
        direction: Direction,
        length: usize,
    ) -> impl Iterator<Item = Point> {
        [-1, 1].into_iter().filter_map(move |sign| {
            let mut onwards =
                (1..=REACH as isize).map_while(|steps| point.step(direction, sign * steps));
            let end = onwards.find(|&next| self[next] != Some(Stone::Black))?;
            let fits =
                self[end].is_none() && self.run_length(end, Stone::Black, direction) == length;
            fits.then_some(end)
        })
    }

    /// The black stones of the run through `point`, along the line.
    fn stones_of_run(&self, point: Point, direction: Direction) -> Vec<Point> {
        let run: Vec<Point> = self.run(point, Stone::Black, direction).collect();
        let is_stone = |&other: &Point| run.contains(&other) && self[other].is_some();
        point.line(direction).filter(is_stone).collect()
    }

    fn with_black(&self, point: Point) -> Self {
        let mut board = self.clone();
        board.set(point, Some(Stone::Black));
        board
    }
}
