//! Lines of play that share their common moves. It is never deeper than a game is long.

use crate::rules::Point;

#[derive(Default)]
pub(super) struct Tree {
    pub ends_a_line: bool,
    /// In the order in which they were added.
    pub branches: Vec<(Point, Tree)>,
}

impl Tree {
    /// How many moves `line` would add.
    pub fn lacks(&self, line: &[Point]) -> usize {
        let Some((&first, rest)) = line.split_first() else {
            return 0;
        };
        self.branch(first)
            .map_or(line.len(), |index| self.branches[index].1.lacks(rest))
    }

    /// Returns whether the line is new.
    pub fn add(&mut self, line: &[Point]) -> bool {
        let Some((&first, rest)) = line.split_first() else {
            return !std::mem::replace(&mut self.ends_a_line, true);
        };
        let index = self.branch(first).unwrap_or_else(|| {
            self.branches.push((first, Self::default()));
            self.branches.len() - 1
        });
        self.branches[index].1.add(rest)
    }

    fn branch(&self, point: Point) -> Option<usize> {
        self.branches.iter().position(|branch| branch.0 == point)
    }
}
