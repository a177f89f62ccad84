use std::{iter, ops::Index};

use super::{Direction, Point, Rule, Size, Stone};

/// Stones on points under a rule, with no history and no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    stones: [Option<Stone>; Size::LARGEST.area()],
    rule: Rule,
    size: Size,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Rule::default())
    }
}

impl Index<Point> for Board {
    type Output = Option<Stone>;

    fn index(&self, point: Point) -> &Option<Stone> {
        &self.stones[point.index()]
    }
}

impl Board {
    /// Of the usual size.
    pub fn new(rule: Rule) -> Self {
        Self::sized(rule, Size::USUAL)
    }

    /// Of the usual size, if the rule does not [allow](Rule::allows) this one.
    pub fn sized(rule: Rule, size: Size) -> Self {
        Self {
            stones: [None; Size::LARGEST.area()],
            rule,
            size: rule.fit(size),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + Clone + use<> {
        self.size.points()
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Unless that rule has no board of this size.
    pub(super) fn under(self, rule: Rule) -> Option<Self> {
        rule.allows(self.size).then_some(Self { rule, ..self })
    }

    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        self.stones[point.index()] = stone;
    }

    /// The points that hold `stone`, in order.
    pub fn stones(&self, stone: Stone) -> impl Iterator<Item = Point> + '_ {
        self.points()
            .filter(move |&point| self[point] == Some(stone))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.stones.iter().all(Option::is_none)
    }

    /// 32-bit FNV-1a over the points from A1 along each row: 0 for empty, 1 for black, 2 for white.
    /// Stored progress relies on it never changing.
    pub(crate) fn fingerprint(&self) -> u32 {
        self.points().fold(0x811c_9dc5, |hash, point| {
            let byte = self[point].map_or(0, |stone| stone as u32 + 1);
            (hash ^ byte).wrapping_mul(0x0100_0193)
        })
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.points().filter(|&point| self[point].is_none())
    }

    /// Whether `side` can play `point` without a foul.
    pub fn is_playable(&self, point: Point, side: Stone) -> bool {
        self[point].is_none() && (side == Stone::White || self.foul(point).is_none())
    }

    pub(super) fn has_a_move(&self, side: Stone) -> bool {
        self.points().any(|point| self.is_playable(point, side))
    }

    /// Whether `stone` at `point` is, or would be, part of a row that wins under the rule.
    pub fn makes_five(&self, point: Point, stone: Stone) -> bool {
        (Direction::ALL.into_iter()).any(|direction| self.wins_along(point, stone, direction))
    }

    fn wins_along(&self, point: Point, stone: Stone, direction: Direction) -> bool {
        self.rule
            .wins(stone, self.run_length(point, stone, direction))
            && self
                .ends(point, stone, direction)
                .iter()
                .any(|&end| !self.closes(end, stone))
    }

    /// The points just before and after the run through `point`, where the board has them.
    fn ends(&self, point: Point, stone: Stone, direction: Direction) -> [Option<Point>; 2] {
        [-1, 1].map(|sign| {
            let mut onwards =
                iter::successors(point.step(direction, sign), |it| it.step(direction, sign));
            onwards.find(|&next| self[next] != Some(stone))
        })
    }

    fn closes(&self, end: Option<Point>, stone: Stone) -> bool {
        self.rule.fives_can_be_closed() && end.is_some_and(|it| self[it] == Some(stone.opponent()))
    }

    /// Where else than on `five` one stone would stop `stone` from winning there: at the far end of
    /// a five that is closed at the other.
    pub(crate) fn far_end(&self, five: Point, stone: Stone) -> Option<Point> {
        let mut lines = Direction::ALL
            .into_iter()
            .filter(|&it| self.wins_along(five, stone, it));
        let line = lines.next().filter(|_| lines.next().is_none())?;
        match self.ends(five, stone, line) {
            [near, far] | [far, near] if self.closes(near, stone) => far,
            _ => None,
        }
    }

    /// Every stone of every winning line through `point`, in order.
    pub(super) fn winning_stones(&self, point: Point, stone: Stone) -> Vec<Point> {
        let mut lit = Vec::new();
        for direction in Direction::ALL {
            if self.wins_along(point, stone, direction) {
                lit.extend(self.run(point, stone, direction));
            }
        }
        self.points().filter(|point| lit.contains(point)).collect()
    }

    pub(crate) fn run_length(&self, point: Point, stone: Stone, direction: Direction) -> usize {
        self.run(point, stone, direction).count()
    }

    /// `point` and the unbroken stones on either side of it.
    pub(crate) fn run(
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
