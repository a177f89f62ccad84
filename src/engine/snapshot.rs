//! The part of a position that is copied for each move.

use super::{
    line_key::LineKey,
    square::{SQUARES, Square},
    square_set::SquareSet,
    tables::{Tables, ThreatClass},
};

/// What is quicker to keep than to undo.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    /// The empty points, by side and class.
    pub classes: [[SquareSet; ThreatClass::COUNT]; 2],
    pub empty: SquareSet,
    pub near: SquareSet,
    /// The points forbidden to Black.
    pub fouls: SquareSet,
    /// White's fours that are winning only because their block is a foul.
    pub traps: SquareSet,
    pub hash: u64,
}

impl Snapshot {
    pub fn toggle_classes(&mut self, tables: &Tables, square: Square, tally: u16) {
        for (side, sum) in tally.to_le_bytes().into_iter().enumerate() {
            self.classes[side][tables.classes[side][usize::from(sum)] as usize].toggle(square);
        }
    }

    /// Adds a stone's `terms` to the keys of its `neighbours`, and follows their classes.
    #[inline(always)]
    pub fn spread<const N: usize>(
        &mut self,
        tables: &Tables,
        keys: &mut [[LineKey; 4]; SQUARES],
        neighbours: &[[Square; N]; 4],
        terms: [u32; N],
    ) {
        // Few tallies change, and noting which first keeps this loop free of branches.
        let (neighbours, tallies) = (neighbours.as_flattened(), &*tables.tallies);
        let mut losses = [0; 32];
        #[expect(
            clippy::needless_range_loop,
            reason = "it picks a key within each square"
        )]
        for line in 0..4 {
            for (i, term) in (N * line..).zip(terms) {
                let key = &mut keys[neighbours[i].index()][line];
                let before = tallies[key.index()];
                *key = key.plus(term);
                losses[i] = before.wrapping_sub(tallies[key.index()]);
            }
        }
        let mut changed = (0..4 * N).fold(0u32, |bits, i| bits | u32::from(losses[i] != 0) << i);
        while changed != 0 {
            let i = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            if self.empty.contains(neighbours[i]) {
                let tally = tables.tally(&keys[neighbours[i].index()]);
                self.toggle_classes(tables, neighbours[i], tally.wrapping_add(losses[i]));
                self.toggle_classes(tables, neighbours[i], tally);
            }
        }
    }

    /// Leaves the classes as the tallies alone give them.
    pub fn forget_verdicts(&mut self) {
        let [[black @ .., suspects], white] = &mut self.classes;
        black
            .iter_mut()
            .for_each(|class| *class = *class - *suspects);
        let winning_fours = &mut white[ThreatClass::WinningFour as usize];
        *winning_fours = *winning_fours - self.traps;
    }
}
