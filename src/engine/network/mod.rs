//! The learned evaluation and move ordering, in integers so that every build agrees.
//! `docs/developing/training.md` describes the layers and the file.

mod evaluator;
mod features;
mod kernel;
mod layer;
pub(crate) mod pattern;
pub(super) mod weights;

use std::{
    array::from_fn,
    sync::{Arc, OnceLock},
};

pub(crate) use self::{
    evaluator::{Evaluator, highest},
    layer::{UNIT, WEIGHT_UNIT},
};
use self::{
    features::Totals,
    kernel::Lanes,
    layer::Layer,
    pattern::{PATTERN_OF, PATTERNS},
};
use super::{
    line_key::{ARM_SLOTS, LineKey},
    square::{SQUARES, STRIDE, Square},
};
use crate::rules::{Size, Stone};

/// Numbers that describe a point to one side.
pub(crate) const CHANNELS: usize = 8;
/// Both sides' channels together.
pub(crate) const WIDTH: usize = 2 * CHANNELS;
/// A pattern's numbers for one side: those for the point, then those for its offer along that line.
pub(crate) const EMBEDDING: usize = 2 * CHANNELS;
/// The sums over the board: of the points' own features, then of their links.
pub(crate) const POOLED: usize = 2 * WIDTH;
pub(crate) const HIDDEN: usize = 64;
pub(crate) const DEEP: usize = 32;
/// Kinds of step from an earlier move to a candidate.
pub(crate) const STEPS: usize = 21;

/// Points are linked if they are on one line and no more steps apart than this.
pub(crate) const LINK_REACH: usize = 3;
/// Features lie in a grid with a margin, so that a step along a line is a fixed stride.
const MARGIN: usize = LINK_REACH * (STRIDE + 1);
pub(crate) const GRID: usize = SQUARES + 2 * MARGIN;
/// In the order of `Direction::ALL`.
pub(crate) const STRIDES: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
const _: () = assert!(STRIDE >= Size::LARGEST.lines() + LINK_REACH);

pub(crate) const fn cell_of(square: Square) -> usize {
    MARGIN + square.index()
}

/// The integer that stands for 1 in embeddings and features.
pub(crate) const FEATURE_UNIT: i32 = 64;
/// The most that a feature can be.
pub(crate) const CEILING: i16 = 4 * FEATURE_UNIT as i16 - 1;
/// What the sums over the board are divided by.
pub(crate) const POOL: i32 = 8;
/// What a point's sum over its links is divided by.
pub(crate) const LINK_POOL: i32 = 8;
/// The most, either way, that a query asks of a link's channel.
pub(crate) const LINK_QUERY_LIMIT: i32 = 4;

/// How many numbers a set of weights holds.
pub(crate) const PARAMETERS: usize = PATTERNS * EMBEDDING
    + (POOLED + 1) * HIDDEN
    + (HIDDEN + 1) * DEEP
    + (DEEP + 1)
    + (HIDDEN + 1) * POOLED
    + 2 * STEPS;

const ROWS: usize = PATTERNS.next_power_of_two();

/// A pattern's embeddings, Black's channels first.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row {
    /// Added to all the features of the point.
    across: Lanes,
    /// Added to its offer along this line alone.
    along: Lanes,
}

pub(crate) struct Network {
    row_of: Box<[u16; ARM_SLOTS]>,
    rows: Box<[Row; ROWS]>,
    /// By the side to move.
    heads: [Arc<Head>; 2],
    /// By the size of the board.
    starts: [OnceLock<Totals>; Size::LARGEST.lines() + 1],
}

/// The layers that follow the sum over the board.
struct Head {
    hidden: Layer<POOLED, HIDDEN>,
    deep: Layer<HIDDEN, DEEP>,
    value: Layer<DEEP, 1, 1>,
    /// What the position calls for in a move.
    query: Layer<HIDDEN, POOLED>,
    /// For the last move and the one before: by the step from it, what it adds to a rating.
    nearness: [[i16; STEP_SLOTS]; 2],
}

impl Network {
    /// `None` unless the file has the length of a weights file.
    pub fn read(file: &[u8]) -> Option<Self> {
        let sets = decode(file)?;
        let (black, white) = (sets.first()?, sets.last()?);
        let mut row_of = Box::new([0; ARM_SLOTS]);
        let mut rows = Box::new([Row::default(); ROWS]);
        for key in LineKey::all() {
            let views = PATTERN_OF[key.arms_index()];
            row_of[key.arms_index()] = views[0];
            let Row { across, along } = &mut rows[usize::from(views[0])];
            for (side, set) in [black, white].into_iter().enumerate() {
                let embedding = set[usize::from(views[side]) * EMBEDDING..].chunks(CHANNELS);
                for (lanes, half) in [&mut *across, along].into_iter().zip(embedding) {
                    lanes.0[side * CHANNELS..][..CHANNELS].copy_from_slice(half);
                }
            }
        }
        let heads: Vec<_> = sets.iter().map(|set| Arc::new(Head::new(set))).collect();
        let heads = [heads.first()?, heads.last()?].map(Arc::clone);
        Some(Self {
            row_of,
            rows,
            heads,
            starts: Default::default(),
        })
    }

    #[inline(always)]
    fn row(&self, key: LineKey) -> &Row {
        &self.rows[usize::from(self.row_of[key.arms_index()]) % ROWS]
    }

    fn head(&self, side: Stone) -> &Head {
        &self.heads[side as usize]
    }
}

impl Head {
    fn new(set: &[i16]) -> Self {
        let mut numbers = set.iter().copied().skip(PATTERNS * EMBEDDING);
        let mut next = || numbers.next().unwrap_or_default();
        Self {
            hidden: Layer::read(FEATURE_UNIT * POOL, &mut next),
            deep: Layer::read(UNIT, &mut next),
            value: Layer::read(UNIT, &mut next),
            query: Layer::read(UNIT, &mut next),
            nearness: from_fn(|_| nearness(from_fn(|_| next()))),
        }
    }
}

/// Room for every step across the board, rows being twice as far apart as they are long.
const STEP_SLOTS: usize = 1 << 11;

/// The same for any two points that lie the same way from each other.
#[inline(always)]
fn step_slot(from: Square, to: Square) -> usize {
    let spread = |square: Square| square.index() + square.row() * STRIDE;
    spread(to).wrapping_sub(spread(from)) % STEP_SLOTS
}

fn nearness(by_kind: [i16; STEPS]) -> [i16; STEP_SLOTS] {
    let mut table = [0; STEP_SLOTS];
    // Every step starts from some corner.
    for from in (0..4).map(|flips| Square::of(Size::LARGEST.first().reflected(flips))) {
        for to in Size::LARGEST.points().map(Square::of) {
            table[step_slot(from, to)] = by_kind[step_kind(from, to)] / (WEIGHT_UNIT / UNIT) as i16;
        }
    }
    table
}

/// A file holds one set of numbers for both colours, or Black's and then White's. A set is every
/// number's low byte and then every high byte, which compresses better. The lowest bit is the sign.
pub(crate) fn decode(file: &[u8]) -> Option<Vec<Vec<i16>>> {
    let (sets @ ([_] | [_, _]), []) = file.as_chunks::<{ 2 * PARAMETERS }>() else {
        return None;
    };
    let number = |(&low, &high)| {
        let code = u16::from_le_bytes([low, high]);
        (code >> 1) as i16 ^ -((code & 1) as i16)
    };
    let sets = sets.iter().map(|set| set.split_at(PARAMETERS));
    Some(
        sets.map(|(low, high)| low.iter().zip(high).map(number).collect())
            .collect(),
    )
}

#[cfg(feature = "lab")]
pub(crate) fn encode(numbers: &[i16]) -> Vec<u8> {
    let codes = numbers.iter().map(|n| (n << 1 ^ n >> 15).to_le_bytes());
    let (low, high): (Vec<u8>, Vec<u8>) = codes.map(|[low, high]| (low, high)).unzip();
    [low, high].concat()
}

/// Which of the [`STEPS`] leads from one point to another, whatever its direction.
pub(crate) fn step_kind(from: Square, to: Square) -> usize {
    let across = from.column().abs_diff(to.column()).min(5);
    let down = from.row().abs_diff(to.row()).min(5);
    let long = across.max(down);
    long * (long + 1) / 2 + across.min(down)
}
