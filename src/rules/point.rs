use std::{fmt, iter, str::FromStr};

use serde::{Deserialize, Serialize};

/// Points along each side of the board.
pub const SIZE: usize = 15;

/// An intersection that is on the board. Columns are A to O, rows 1 to 15 from the bottom.
///
/// ```
/// use gomoku::rules::Point;
/// assert_eq!("h 8".parse(), Ok(Point::CENTRE));
/// assert_eq!(Point::CENTRE.to_string(), "H8");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Point(u8);

impl Point {
    pub const COUNT: usize = SIZE * SIZE;
    pub const FIRST: Self = Self(0);
    pub const CENTRE: Self = Self((Self::COUNT / 2) as u8);
    pub const LAST: Self = Self((Self::COUNT - 1) as u8);

    /// Both count from 0 at A1, the bottom left.
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < SIZE && row < SIZE {
            Some(Self((row * SIZE + column) as u8))
        } else {
            None
        }
    }

    /// As SGF, PSQ and a screen count: from 0 at the top left.
    pub fn from_top(column: usize, down: usize) -> Option<Self> {
        Self::new(column, down).map(Self::upside_down)
    }

    /// Every point, in order: along row 1, then row 2, and so on.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..=Self::LAST.0).map(Self)
    }

    /// Its place in that order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> usize {
        self.index() % SIZE
    }

    pub const fn row(self) -> usize {
        self.index() / SIZE
    }

    pub fn row_from_top(self) -> usize {
        self.upside_down().row()
    }

    pub(crate) fn upside_down(self) -> Self {
        self.reflected(2)
    }

    pub const fn column_letter(self) -> char {
        (b'A' + self.column() as u8) as char
    }

    /// The board's eight symmetries. The bits flip the columns, flip the rows, and swap the two.
    pub(crate) const SYMMETRIES: std::ops::Range<u8> = 0..8;

    pub(crate) fn reflected(self, symmetry: u8) -> Self {
        let flip = |bit: u8, at| {
            if symmetry & bit == 0 {
                at
            } else {
                SIZE - 1 - at
            }
        };
        let (x, y) = (flip(1, self.column()), flip(2, self.row()));
        let (column, row) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
        Self((row * SIZE + column) as u8)
    }

    /// In a king's moves.
    pub(crate) fn distance(self, other: Self) -> usize {
        (self.column().abs_diff(other.column())).max(self.row().abs_diff(other.row()))
    }

    /// The point `steps` along a line (backwards if negative), unless that is past the edge.
    pub fn step(self, direction: Direction, steps: isize) -> Option<Self> {
        let (right, up) = direction.offset();
        Self::new(
            self.column()
                .checked_add_signed(right.checked_mul(steps)?)?,
            self.row().checked_add_signed(up.checked_mul(steps)?)?,
        )
    }

    /// The whole line through this point, from edge to edge.
    pub fn line(self, direction: Direction) -> impl Iterator<Item = Self> {
        let start = iter::successors(Some(self), |point| point.step(direction, -1)).last();
        iter::successors(start, move |point| point.step(direction, 1))
    }
}

impl TryFrom<u8> for Point {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (index <= Self::LAST.0)
            .then_some(Self(index))
            .ok_or("there is no such point")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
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
        if column >= SIZE {
            return Err(PointError::Column);
        }
        let row = digits
            .parse::<usize>()
            .ok()
            .and_then(|row| row.checked_sub(1));
        row.and_then(|row| Self::new(column, row))
            .ok_or(PointError::Row)
    }
}

/// Why a text names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointError {
    Form,
    Column,
    Row,
}

/// The four ways a line can run. Forwards is to the right, or up a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Row,
    Column,
    /// From the bottom left to the top right.
    Rising,
    /// From the top left to the bottom right.
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// One step forwards, as (right, up).
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Row => (1, 0),
            Self::Column => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}
