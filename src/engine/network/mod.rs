//! The learned evaluation and move ordering, in integers so that every build agrees.
//! `docs/training.md` describes the layers and the file.

mod evaluator;
mod kernel;
mod layer;
pub(crate) mod pattern;
pub(super) mod weights;

use std::{array::from_fn, sync::Arc};

pub(crate) use self::evaluator::Evaluator;
use self::{
    layer::Layer,
    pattern::{PATTERN_OF, PATTERNS},
};
use super::{
    line_key::{ARM_SLOTS, LineKey},
    point_set::SLOTS,
};
use crate::rules::{Point, Stone};

/// Numbers that describe a point to one side.
pub(crate) const CHANNELS: usize = 16;
/// Both sides' channels together.
pub(crate) const WIDTH: usize = 2 * CHANNELS;
pub(crate) const HIDDEN: usize = 32;
/// Kinds of step from an earlier move to a candidate.
pub(crate) const STEPS: usize = 21;

/// The integer that stands for 1 in embeddings, activations and outputs.
pub(crate) const UNIT: i32 = 128;
/// The integer that stands for 1 in all other weights.
pub(crate) const WEIGHT_UNIT: i32 = 512;
/// The most that a point's channel can be.
pub(crate) const CEILING: i16 = 4 * UNIT as i16;
/// What the sum over the board is divided by.
pub(crate) const POOL: i32 = 8;

/// How many numbers a set of weights holds.
pub(crate) const PARAMETERS: usize =
    PATTERNS * CHANNELS + (WIDTH + 1) * HIDDEN + (HIDDEN + 1) * (1 + WIDTH) + 2 * STEPS;

const ROWS: usize = PATTERNS.next_power_of_two();

/// Black's channels and then White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Features([i16; WIDTH]);

impl Features {
    const ZERO: Self = Self([0; WIDTH]);
}

pub(crate) struct Network {
    row_of: Box<[u16; ARM_SLOTS]>,
    rows: Box<[Features; ROWS]>,
    /// By the side to move.
    heads: [Arc<Head>; 2],
}

/// The layers that follow the sum over the board.
struct Head {
    hidden: Layer<WIDTH, HIDDEN>,
    value: [i16; HIDDEN],
    value_bias: i16,
    /// What the position calls for in a move.
    query: Layer<HIDDEN, WIDTH>,
    /// For the last move and the one before: by that move, what it adds to each point's rating.
    nearness: [Vec<[i16; SLOTS]>; 2],
}

impl Network {
    /// `None` unless the file has the length of a weights file.
    pub fn read(file: &[u8]) -> Option<Self> {
        let sets = decode(file)?;
        let (black, white) = (sets.first()?, sets.last()?);
        let mut row_of = Box::new([0; ARM_SLOTS]);
        let mut rows = Box::new([Features::ZERO; ROWS]);
        for key in LineKey::all() {
            let views = PATTERN_OF[key.arms_index()];
            row_of[key.arms_index()] = views[0];
            let halves = rows[usize::from(views[0])].0.chunks_exact_mut(CHANNELS);
            for ((half, view), set) in halves.zip(views).zip([black, white]) {
                half.copy_from_slice(&set[usize::from(view) * CHANNELS..][..CHANNELS]);
            }
        }
        let heads: Vec<_> = sets.iter().map(|set| Arc::new(Head::new(set))).collect();
        let heads = [heads.first()?, heads.last()?].map(Arc::clone);
        Some(Self {
            row_of,
            rows,
            heads,
        })
    }

    fn row(&self, key: LineKey) -> &Features {
        &self.rows[usize::from(self.row_of[key.arms_index()]) % ROWS]
    }

    fn head(&self, side: Stone) -> &Head {
        &self.heads[side as usize]
    }
}

impl Head {
    fn new(set: &[i16]) -> Self {
        let mut numbers = set.iter().copied().skip(PATTERNS * CHANNELS);
        let mut next = || numbers.next().unwrap_or_default();
        Self {
            hidden: Layer::read(POOL, &mut next),
            value: from_fn(|_| next()),
            value_bias: next(),
            query: Layer::read(1, &mut next),
            nearness: from_fn(|_| nearness(from_fn(|_| next()))),
        }
    }
}

fn nearness(by_step: [i16; STEPS]) -> Vec<[i16; SLOTS]> {
    let mut table = vec![[0; SLOTS]; SLOTS];
    for from in Point::all() {
        for to in Point::all() {
            table[from.index()][to.index()] =
                by_step[step_kind(from, to)] / (WEIGHT_UNIT / UNIT) as i16;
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
pub(crate) fn step_kind(from: Point, to: Point) -> usize {
    let across = from.column().abs_diff(to.column()).min(5);
    let down = from.row().abs_diff(to.row()).min(5);
    let long = across.max(down);
    long * (long + 1) / 2 + across.min(down)
}
