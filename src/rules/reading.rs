//! One line of the board in a player's words, with its gaps and open ends.

use std::fmt;

use super::{Board, Direction, Point, SIZE, Stone, list};

/// What lies on one line: "Row 8: three black, E8 to G8, open at both ends".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineReading {
    through: Point,
    direction: Direction,
    groups: Vec<Group>,
}

/// Stones of one colour with at most one empty point between neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Group {
    stone: Stone,
    first: Point,
    last: Point,
    count: usize,
    gaps: Vec<Point>,
    /// The empty points just beyond the two ends.
    open_ends: Vec<Point>,
}

impl Board {
    pub fn read_line(&self, through: Point, direction: Direction) -> LineReading {
        let empty_at = |point: Point, steps| {
            point
                .step(direction, steps)
                .filter(|&next| self[next].is_none())
        };
        let mut groups: Vec<Group> = Vec::new();
        for point in through.line(direction) {
            let Some(stone) = self[point] else { continue };
            let gap = empty_at(point, -1);
            let neighbour = gap.unwrap_or(point).step(direction, -1);
            match groups.last_mut() {
                Some(group) if group.stone == stone && Some(group.last) == neighbour => {
                    group.last = point;
                    group.count += 1;
                    group.gaps.extend(gap);
                }
                _ => groups.push(Group {
                    stone,
                    first: point,
                    last: point,
                    count: 1,
                    gaps: Vec::new(),
                    open_ends: Vec::new(),
                }),
            }
        }
        for group in &mut groups {
            group.open_ends.extend(empty_at(group.first, -1));
            group.open_ends.extend(empty_at(group.last, 1));
        }
        LineReading {
            through,
            direction,
            groups,
        }
    }
}

impl fmt::Display for LineReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.direction {
            Direction::Row => write!(f, "Row {}", self.through.row() + 1),
            Direction::Column => write!(f, "Column {}", self.through.column_letter()),
            Direction::Falling => f.write_str("Falling diagonal"),
            Direction::Rising => f.write_str("Rising diagonal"),
        }?;
        if self.groups.is_empty() {
            return f.write_str(": empty");
        }
        for (index, group) in self.groups.iter().enumerate() {
            write!(f, "{} {group}", if index == 0 { ':' } else { ';' })?;
        }
        Ok(())
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COUNTS: [&str; SIZE] = [
            "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
            "eleven", "twelve", "thirteen", "fourteen", "fifteen",
        ];
        write!(
            f,
            "{} {}, {}",
            COUNTS[self.count - 1],
            self.stone.colour(),
            self.first
        )?;
        if self.count == 1 {
            return Ok(());
        }
        write!(f, " to {}", self.last)?;
        match self.gaps.len() {
            0 => {}
            1 => write!(f, ", gap at {}", self.gaps[0])?,
            _ => write!(f, ", gaps at {}", list(&self.gaps, "and"))?,
        }
        match self.open_ends[..] {
            [] => f.write_str(", closed at both ends"),
            [end] => write!(f, ", open only at {end}"),
            _ => f.write_str(", open at both ends"),
        }
    }
}
