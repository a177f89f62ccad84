use std::{fmt, iter, num::NonZeroU16, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Size;

/// An intersection of a board of some [`Size`]. Columns run from A, and rows from 1 at the bottom.
/// A name alone is read as a point of the usual board.
///
/// ```
/// use gomoku::rules::Point;
/// assert_eq!("h 8".parse(), Ok(Point::CENTRE));
/// assert_eq!(Point::CENTRE.to_string(), "H8");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Point(NonZeroU16);

/// The size, the row and the column lie in fields of so many bits, from the highest.
const BITS: usize = 5;

impl Point {
    /// That of the usual board.
    pub const CENTRE: Self = Size::USUAL.centre();

    /// The column and the row are on the board.
    pub(super) const fn at(size: Size, column: usize, row: usize) -> Self {
        let fields = ((size.lines() << BITS | row) << BITS | column) as u16;
        Self(NonZeroU16::MIN.saturating_add(fields - 1))
    }

    const fn field(fields: u16, place: usize) -> usize {
        (fields as usize >> (place * BITS)) % (1 << BITS)
    }

    pub const fn size(self) -> Size {
        Size(Self::field(self.0.get(), 2) as u8)
    }

    pub const fn row(self) -> usize {
        Self::field(self.0.get(), 1)
    }

    pub const fn column(self) -> usize {
        Self::field(self.0.get(), 0)
    }

    /// Its place among [`Size::points`].
    pub const fn index(self) -> usize {
        self.row() * self.size().lines() + self.column()
    }

    /// The point of the same name on another board.
    pub const fn on(self, size: Size) -> Option<Self> {
        size.point(self.column(), self.row())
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
        let last = self.size().lines() - 1;
        let flip = |bit: u8, at| if symmetry & bit == 0 { at } else { last - at };
        let (x, y) = (flip(1, self.column()), flip(2, self.row()));
        let (column, row) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
        Self::at(self.size(), column, row)
    }

    /// In a king's moves.
    pub(crate) fn distance(self, other: Self) -> usize {
        (self.column().abs_diff(other.column())).max(self.row().abs_diff(other.row()))
    }

    /// The point `steps` along a line (backwards if negative), unless that is past the edge.
    pub fn step(self, direction: Direction, steps: isize) -> Option<Self> {
        let (right, up) = direction.offset();
        self.size().point(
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

impl TryFrom<u16> for Point {
    type Error = &'static str;

    fn try_from(fields: u16) -> Result<Self, Self::Error> {
        let field = |place| Self::field(fields, place);
        (Size::new(field(2)).and_then(|size| size.point(field(0), field(1))))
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
        Size::USUAL.parse(text)
    }
}

/// Why a text names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointError {
    Form,
    Column(Size),
    Row(Size),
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
