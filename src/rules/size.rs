use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Point, PointError};

/// The lines along each side of a square board. Every [`Point`] comes from one, and knows it.
///
/// ```
/// use gomoku::rules::{PointError, Size};
/// let go = Size::new(19).unwrap();
/// assert_eq!(go.parse("j10"), Ok(go.centre()));
/// assert_eq!(go.parse("t1"), Err(PointError::Column(go)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Size(pub(super) u8);

impl Default for Size {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Size {
    pub const SMALLEST: Self = Self(9);
    pub const USUAL: Self = Self(15);
    pub const LARGEST: Self = Self(20);
    /// The boards that people play on.
    pub const COMMON: [Self; 5] = [Self(9), Self(13), Self(15), Self(19), Self(20)];

    pub const fn new(lines: usize) -> Option<Self> {
        if Self::SMALLEST.lines() <= lines && lines <= Self::LARGEST.lines() {
            Some(Self(lines as u8))
        } else {
            None
        }
    }

    /// From its number, as links and files have it.
    pub fn named(digits: &str) -> Option<Self> {
        Self::new(digits.parse().ok()?)
    }

    pub const fn lines(self) -> usize {
        self.0 as usize
    }

    /// How many points it has.
    pub const fn area(self) -> usize {
        self.lines() * self.lines()
    }

    /// Both count from 0 at A1, the bottom left.
    pub const fn point(self, column: usize, row: usize) -> Option<Point> {
        if column < self.lines() && row < self.lines() {
            Some(Point::at(self, column, row))
        } else {
            None
        }
    }

    /// As SGF, PSQ and a screen count: from 0 at the top left.
    pub fn point_from_top(self, column: usize, down: usize) -> Option<Point> {
        self.point(column, down).map(Point::upside_down)
    }

    /// A1.
    pub const fn first(self) -> Point {
        Point::at(self, 0, 0)
    }

    /// An even board has four, and this is the upper right of them.
    pub const fn centre(self) -> Point {
        Point::at(self, self.lines() / 2, self.lines() / 2)
    }

    /// The upper right corner.
    pub const fn last(self) -> Point {
        Point::at(self, self.lines() - 1, self.lines() - 1)
    }

    /// The points that are drawn with a dot: four towards the corners, and any true centre.
    pub fn stars(self) -> impl Iterator<Item = Point> {
        let inset = if self.lines() < 13 { 2 } else { 3 };
        let corners = (0..4).map(move |flips| Point::at(self, inset, inset).reflected(flips));
        corners.chain((self.lines() % 2 == 1).then(|| self.centre()))
    }

    /// Every point, in order: along row 1, then row 2, and so on.
    pub fn points(self) -> impl DoubleEndedIterator<Item = Point> + Clone {
        (0..self.area())
            .map(move |index| Point::at(self, index % self.lines(), index / self.lines()))
    }

    /// The point that `text` names, such as "H8" or "h 8".
    pub fn parse(self, text: &str) -> Result<Point, PointError> {
        let mut chars = text.trim().chars();
        let letter = chars
            .next()
            .filter(char::is_ascii_alphabetic)
            .ok_or(PointError::Form)?;
        let digits = chars.as_str().trim_start();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(PointError::Form);
        }
        let column = usize::from(letter.to_ascii_uppercase() as u8 - b'A');
        if column >= self.lines() {
            return Err(PointError::Column(self));
        }
        let row = digits
            .parse::<usize>()
            .ok()
            .and_then(|row| row.checked_sub(1));
        row.and_then(|row| self.point(column, row))
            .ok_or(PointError::Row(self))
    }
}

impl TryFrom<u8> for Size {
    type Error = &'static str;

    fn try_from(lines: u8) -> Result<Self, Self::Error> {
        Self::new(lines.into()).ok_or("there is no such board")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().fmt(f)
    }
}
