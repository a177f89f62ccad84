//! The features of a position, and their sums over the board. It is reached from the last
//! position that it has passed through, which in a search is its parent.

use super::{
    Network,
    grid::{Cell, Grid, Totals},
    kernel::{Kernel, dispatch},
};
use crate::engine::{position::Position, square_set::SquareSet};

#[derive(Clone, Copy, Default)]
struct Frame {
    stones: usize,
    hash: u64,
    fouls: SquareSet,
    totals: Totals,
    /// How many changes the grid had had before it.
    changes: usize,
}

pub(super) struct Features {
    grid: Grid,
    /// Each holds the stones of the one before, and the grid describes the last.
    frames: Vec<Frame>,
}

impl Features {
    pub fn new() -> Self {
        Self {
            grid: Grid::new(),
            frames: Vec::new(),
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Makes the grid describe `position`.
    #[inline(always)]
    pub fn update(&mut self, network: &Network, position: &Position) -> &Totals {
        self.follow(network, position);
        &self.frames[self.frames.len() - 1].totals
    }

    #[inline(never)]
    fn follow(&mut self, network: &Network, position: &Position) {
        dispatch!(|kernel| self.follow_with(kernel, network, position))
    }

    #[inline(always)]
    fn follow_with(&mut self, kernel: impl Kernel, network: &Network, position: &Position) {
        let (stones, fouls) = (position.moves().len(), position.fouls());
        let is_astray = |frame: &&Frame| position.hash_of_first(frame.stones) != Some(frame.hash);
        while let Some(frame) = self.frames.last().filter(is_astray) {
            self.grid.rewind(kernel, frame.changes);
            self.frames.truncate(self.frames.len() - 1);
        }
        let count = self.frames.len();
        let (known, mut stale) = match self.frames.last() {
            Some(frame) if frame.stones == stones => return,
            Some(frame) => (frame.stones, frame.fouls ^ fouls),
            None => (stones, position.empty()),
        };
        // The totals are large, so they are copied once and then changed where they lie.
        match count {
            0 => self.frames.push(Frame::default()),
            _ => self.frames.extend_from_within(count - 1..),
        }
        let (frame, grid) = (&mut self.frames[count], &mut self.grid);
        (frame.stones, frame.fouls, frame.changes) = (stones, fouls, grid.changes());
        frame.hash = position.hash_of_first(stones).unwrap_or_default();
        for &square in &position.moves()[known..] {
            stale |= position.sight(square);
            grid.replace(kernel, square, Cell::default(), &mut frame.totals);
        }
        for square in stale & position.empty() {
            let (keys, is_foul) = (position.keys(square), fouls.contains(square));
            let cell = Cell::read(kernel, network, keys, is_foul);
            grid.replace(kernel, square, cell, &mut frame.totals);
        }
    }
}
