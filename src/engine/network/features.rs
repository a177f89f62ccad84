//! The features of every point, and their sums over the board. A position is reached from the
//! last one that it has passed through, which in a search is its parent.

use std::array::from_fn;

use super::{
    CEILING, GRID, LINK_REACH, MARGIN, Network, REGIONS, STRIDES, WIDTH, cell_of,
    combination::Terms,
    kernel::{Kernel, Lanes, Sums, dispatch},
    region_of,
};
use crate::engine::{
    line_key::LineKey, position::Position, square::Square, square_set::SquareSet,
    tables::filled_with,
};

/// One point's features, Black's channels first. They are zero unless it is empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub own: Lanes,
    /// What the point offers to others along each of its lines.
    pub offers: [Lanes; 4],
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

struct Frame {
    stones: usize,
    hash: u64,
    fouls: SquareSet,
    totals: Totals,
    /// How long the journal was before it.
    journal: usize,
}

pub(super) struct Features {
    cells: Box<[Cell; GRID]>,
    /// Each holds the stones of the one before, and the cells describe the last.
    frames: Vec<Frame>,
    /// The cells as they were before each change.
    journal: Vec<(Square, Cell)>,
}

impl Features {
    pub fn new() -> Self {
        Self {
            cells: filled_with(Cell::default()),
            frames: Vec::new(),
            journal: Vec::new(),
        }
    }

    /// Makes the cells describe `position`.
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
            for (at, cell) in self.journal[frame.journal..].iter().rev() {
                self.cells[cell_of(*at)] = *cell;
            }
            self.journal.truncate(frame.journal);
            self.frames.truncate(self.frames.len() - 1);
        }
        let (mut totals, known, mut stale) = match self.frames.last() {
            Some(frame) if frame.stones == stones => return,
            Some(frame) => (frame.totals, frame.stones, frame.fouls ^ fouls),
            None => (Totals::default(), stones, position.empty()),
        };
        let journal = self.journal.len();
        for &square in &position.moves()[known..] {
            stale |= position.sight(square);
            self.replace(kernel, square, Cell::default(), &mut totals);
        }
        for square in stale & position.empty() {
            let cell = read(
                kernel,
                network,
                position.keys(square),
                fouls.contains(square),
            );
            self.replace(kernel, square, cell, &mut totals);
        }
        self.frames.push(Frame {
            stones,
            hash: position.hash_of_first(stones).unwrap_or_default(),
            fouls,
            totals,
            journal,
        });
    }

    #[inline(always)]
    fn replace(&mut self, kernel: impl Kernel, square: Square, new: Cell, totals: &mut Totals) {
        let (old, offered) = self.around(kernel, square);
        let region = &mut totals.regions[region_of(square)];
        *region = kernel.add(*region, kernel.subtract(new.own, old.own));
        for (line, offered) in offered.into_iter().enumerate() {
            let change = kernel.subtract(new.offers[line], old.offers[line]);
            totals.links.add(kernel, change, offered);
        }
        self.journal.push((square, old));
        self.cells[cell_of(square)] = new;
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

#[inline(always)]
fn read(
    kernel: impl Kernel,
    network: &Network,
    &[a, b, c, d]: &[LineKey; 4],
    is_foul: bool,
) -> Cell {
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
    Cell { own, offers }
}

#[inline(always)]
fn clip(kernel: impl Kernel, lanes: Lanes) -> Lanes {
    kernel.min(kernel.max(lanes, Lanes::default()), Lanes([CEILING; WIDTH]))
}
