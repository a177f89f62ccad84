//! The features of every point, changed a point at a time.

use std::array::from_fn;

use super::{
    CEILING, GRID, LINK_REACH, MARGIN, Network, REGIONS, STRIDES, WIDTH, cell_of,
    combination::Terms,
    kernel::{Kernel, Lanes, Sums},
    region_of,
};
use crate::engine::{line_key::LineKey, square::Square, tables::filled_with};

/// One point's features, Black's channels first. They are zero unless it is empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub own: Lanes,
    /// What the point offers to others along each of its lines.
    pub offers: [Lanes; 4],
}

impl Cell {
    #[inline(always)]
    pub fn read(
        kernel: impl Kernel,
        network: &Network,
        &[a, b, c, d]: &[LineKey; 4],
        is_foul: bool,
    ) -> Self {
        let (a, b, c, d) = (
            network.line(a),
            network.line(b),
            network.line(c),
            network.line(d),
        );
        let rows = [a.0, b.0, c.0, d.0];
        let [black, white] = Terms::combine([a.1, b.1, c.1, d.1], is_foul);
        let [blacks, whites] = &network.combinations;
        let mut sum = kernel.add(blacks[usize::from(black)], whites[usize::from(white)]);
        for row in rows {
            sum = kernel.add(sum, row.across);
        }
        let mut offers = [sum; 4];
        for (offer, row) in offers.iter_mut().zip(rows) {
            *offer = clip(kernel, kernel.add(sum, row.along));
        }
        let own = clip(kernel, sum);
        Self { own, offers }
    }

    #[inline(always)]
    fn minus(mut self, kernel: impl Kernel, other: &Self) -> Self {
        self.own = kernel.subtract(self.own, other.own);
        for (offer, &other) in self.offers.iter_mut().zip(&other.offers) {
            *offer = kernel.subtract(*offer, other);
        }
        self
    }
}

#[inline(always)]
fn clip(kernel: impl Kernel, lanes: Lanes) -> Lanes {
    kernel.min(kernel.max(lanes, Lanes::default()), Lanes([CEILING; WIDTH]))
}

/// A cell, amid those that it can be linked with.
type Surroundings = [Cell; 2 * MARGIN + 1];

/// A sum of products for each lane. The kernel adds lanes in pairs, so it is kept as that of the
/// even lanes, and that of both.
#[derive(Clone, Copy, Default)]
pub(super) struct Products([Sums; 2]);

impl Products {
    #[inline(always)]
    pub fn add(&mut self, kernel: impl Kernel, a: Lanes, b: Lanes) {
        let even = kernel.multiply(a, Lanes::alternating([1, 0]));
        self.0 = [
            kernel.multiply_add(self.0[0], even, b),
            kernel.multiply_add(self.0[1], a, b),
        ];
    }

    #[inline(always)]
    pub fn by_lane(self) -> [i32; WIDTH] {
        let [Sums(even), Sums(both)] = self.0;
        from_fn(|i| [even[i / 2], both[i / 2].wrapping_sub(even[i / 2])][i % 2])
    }
}

/// A position's sums.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    /// By region, its points' own features.
    pub regions: [Lanes; REGIONS],
    /// Over all links, the two offers.
    pub links: Products,
}

pub(super) struct Grid {
    cells: Box<[Cell; GRID]>,
    /// What each change added to its cell. Copying the old cell would be a call, and slower.
    journal: Vec<(Square, Cell)>,
}

impl Grid {
    pub fn new() -> Self {
        Self {
            cells: filled_with(Cell::default()),
            journal: Vec::new(),
        }
    }

    /// How many there have been.
    pub fn changes(&self) -> usize {
        self.journal.len()
    }

    /// Undoes all but the first `kept` changes.
    #[inline(always)]
    pub fn rewind(&mut self, kernel: impl Kernel, kept: usize) {
        for (square, change) in &self.journal[kept..] {
            let cell = &mut self.cells[cell_of(*square)];
            *cell = cell.minus(kernel, change);
        }
        self.journal.truncate(kept);
    }

    /// Changes a point's cell, and corrects the totals.
    #[inline(always)]
    pub fn replace(&mut self, kernel: impl Kernel, square: Square, new: Cell, totals: &mut Totals) {
        let cell = &mut self.cells[cell_of(square)];
        let change = new.minus(kernel, cell);
        *cell = new;
        self.journal.push((square, change));
        let region = &mut totals.regions[region_of(square)];
        *region = kernel.add(*region, change.own);
        let (_, offered) = self.around(kernel, square);
        for (line, offered) in offered.into_iter().enumerate() {
            totals.links.add(kernel, change.offers[line], offered);
        }
    }

    /// A point's cell, and all that is offered to it along each line.
    #[inline(always)]
    pub fn around(&self, kernel: impl Kernel, square: Square) -> (Cell, [Lanes; 4]) {
        let cells = self.cells[cell_of(square) - MARGIN..].first_chunk();
        let cells: &Surroundings = cells.expect("the grid has a margin");
        let mut offered = [Lanes::default(); 4];
        for (line, stride) in STRIDES.into_iter().enumerate() {
            for steps in 1..=LINK_REACH {
                let (before, after) = (
                    &cells[MARGIN - steps * stride],
                    &cells[MARGIN + steps * stride],
                );
                offered[line] = kernel.add(
                    offered[line],
                    kernel.add(before.offers[line], after.offers[line]),
                );
            }
        }
        (cells[MARGIN], offered)
    }
}
