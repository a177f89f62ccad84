//! The square part of the board that is shown.

use super::{Point, Size};

/// With fewer lines a stone would be larger than a thumb.
const FEWEST_LINES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    /// Its first column, and its first row from the top.
    pub left: usize,
    pub top: usize,
    pub lines: usize,
}

impl Crop {
    pub fn whole(size: Size) -> Self {
        Self {
            left: 0,
            top: 0,
            lines: size.lines(),
        }
    }

    /// The least that holds `points`, and a line beyond each of `stones`.
    pub fn round(size: Size, stones: &[Point], points: &[Point]) -> Self {
        let most = size.lines();
        let extent = |axis: fn(Point) -> usize| {
            let (mut first, mut last) = (most, 0);
            for (all, margin) in [(stones, 1), (points, 0)] {
                for &point in all {
                    first = first.min(axis(point).saturating_sub(margin));
                    last = last.max(axis(point) + margin);
                }
            }
            (first.min(last), last)
        };
        let (across, down) = (extent(Point::column), extent(Point::row_from_top));
        let lines = ((across.1 - across.0).max(down.1 - down.0) + 1).clamp(FEWEST_LINES, most);
        let start = |(first, last): (usize, usize)| {
            ((first + last + 1).saturating_sub(lines) / 2).min(most - lines)
        };
        Self {
            left: start(across),
            top: start(down),
            lines,
        }
    }

    pub fn holds(self, point: Point) -> bool {
        let within = |start, line| (start..start + self.lines).contains(&line);
        within(self.left, point.column()) && within(self.top, point.row_from_top())
    }
}
