//! The features of every point, and their sums over the board. A position is reached from the
//! last one that it holds all the stones of, which in a search is its parent.

use std::array::from_fn;

use super::{
    CEILING, GRID, LINK_REACH, MARGIN, Network, STRIDES, WIDTH, cell_of,
    kernel::{Kernel, Lanes, Sums, dispatch},
};
use crate::engine::{position::Position, square::Square, square_set::SquareSet};
use crate::rules::{Game, Rule, Size};

/// One point's features, Black's channels first. They are zero unless it is empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub own: Lanes,
    /// What the point offers to others along each of its lines.
    pub offers: [Lanes; 4],
}

/// A cell, amid those that it can be linked with.
type Surroundings = [Cell; 2 * MARGIN + 1];

/// A position's sums.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub own: Lanes,
    /// Over all links, the products of the two offers: in the even lanes, and in both of a pair.
    links: [Sums; 2],
}

impl Totals {
    #[inline(always)]
    pub fn links(&self) -> [i32; WIDTH] {
        let [Sums(even), Sums(both)] = self.links;
        from_fn(|i| [even[i / 2], both[i / 2].wrapping_sub(even[i / 2])][i % 2])
    }

    fn less(self, other: Self) -> Self {
        let links =
            |pair: usize| from_fn(|i| self.links[pair].0[i].wrapping_sub(other.links[pair].0[i]));
        Self {
            own: Lanes(from_fn(|i| self.own.0[i].wrapping_sub(other.own.0[i]))),
            links: [0, 1].map(links).map(Sums),
        }
    }
}

impl Network {
    /// The weights were learned on the usual board. On another, the sums start from what its empty
    /// points would have added, so that room far from the stones does not sway the value.
    pub(super) fn start_on(&self, rule: Rule, size: Size) -> Totals {
        let empty = |size| {
            Features::new(Totals::default()).update(self, &Position::new(&Game::sized(rule, size)))
        };
        *self.starts[size.lines()].get_or_init(|| empty(Size::USUAL).less(empty(size)))
    }
}

struct Frame {
    empty: SquareSet,
    black: SquareSet,
    totals: Totals,
    /// How long the journal was before it.
    journal: usize,
}

pub(super) struct Features {
    /// What the sums begin from.
    start: Totals,
    cells: Vec<Cell>,
    /// Each holds the stones of the one before, and the cells describe the last.
    frames: Vec<Frame>,
    /// The cells as they were before each change.
    journal: Vec<(usize, Cell)>,
}

impl Features {
    pub fn new(start: Totals) -> Self {
        Self {
            start,
            cells: vec![Cell::default(); GRID],
            frames: Vec::new(),
            journal: Vec::new(),
        }
    }

    /// Makes the cells describe `position`.
    #[inline(never)]
    pub fn update(&mut self, network: &Network, position: &Position) -> Totals {
        dispatch!(|kernel| self.update_with(kernel, network, position))
    }

    #[inline(always)]
    fn update_with(
        &mut self,
        kernel: impl Kernel,
        network: &Network,
        position: &Position,
    ) -> Totals {
        let (empty, black) = (position.empty(), position.black());
        let is_astray = |frame: &mut Frame| {
            !(empty - frame.empty).is_empty() || black - frame.empty != frame.black
        };
        while let Some(frame) = self.frames.pop_if(is_astray) {
            for (at, cell) in self.journal[frame.journal..].iter().rev() {
                self.cells[*at] = *cell;
            }
            self.journal.truncate(frame.journal);
        }
        let (mut totals, filled, mut stale) = match self.frames.last() {
            Some(frame) if frame.empty == empty => return frame.totals,
            Some(frame) => (frame.totals, frame.empty - empty, SquareSet::EMPTY),
            None => (self.start, SquareSet::EMPTY, empty),
        };
        let journal = self.journal.len();
        for square in filled {
            stale |= position.star(square);
            self.replace(kernel, square, Cell::default(), &mut totals);
        }
        for square in stale & empty {
            self.replace(
                kernel,
                square,
                read(kernel, network, position, square),
                &mut totals,
            );
        }
        self.frames.push(Frame {
            empty,
            black,
            totals,
            journal,
        });
        totals
    }

    #[inline(always)]
    fn replace(&mut self, kernel: impl Kernel, square: Square, new: Cell, totals: &mut Totals) {
        let (old, offered) = self.around(kernel, square);
        totals.own = kernel.add(totals.own, kernel.subtract(new.own, old.own));
        for (line, offered) in offered.into_iter().enumerate() {
            let change = kernel.subtract(new.offers[line], old.offers[line]);
            let even = kernel.multiply(change, Lanes::alternating([1, 0]));
            totals.links[0] = kernel.multiply_add(totals.links[0], even, offered);
            totals.links[1] = kernel.multiply_add(totals.links[1], change, offered);
        }
        self.journal.push((cell_of(square), old));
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
fn read(kernel: impl Kernel, network: &Network, position: &Position, square: Square) -> Cell {
    let [a, b, c, d] = *position.keys(square);
    let rows = [
        network.row(a),
        network.row(b),
        network.row(c),
        network.row(d),
    ];
    let mut sum = Lanes::default();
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
