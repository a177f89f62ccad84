//! One line of the board as a player reads it, with its gaps and open ends.

use super::{Board, Direction, Point, Stone};

/// What lies on one line: "Row 8: three black, E8 to G8, open at both ends".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineReading {
    pub through: Point,
    pub direction: Direction,
    pub groups: Vec<Group>,
}

/// Stones of one colour with at most one empty point between neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub stone: Stone,
    pub first: Point,
    pub last: Point,
    pub count: usize,
    pub gaps: Vec<Point>,
    /// The empty points just beyond the two ends.
    pub open_ends: Vec<Point>,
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
