//! What a search tells its caller.

use super::Score;
use crate::rules::Point;

/// Hears a report after each iteration.
pub(crate) type Listener<'a> = &'a mut dyn FnMut(&Report);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub best: Point,
    /// `None` for a move that was chosen without weighing the position.
    pub score: Option<Score>,
    /// In plies, of the last iteration to finish.
    pub depth: u8,
    pub nodes: u64,
    /// The principal variation: `best`, and the moves that are expected to follow.
    pub line: Vec<Point>,
}

impl Report {
    pub fn unsearched(best: Point) -> Self {
        Self {
            best,
            score: None,
            depth: 0,
            nodes: 0,
            line: vec![best],
        }
    }
}
