//! The learned evaluation and move ordering, in integers so that every build agrees.
//! `docs/training.md` describes the layers and the file.

mod evaluator;
mod kernel;
mod layer;
pub(crate) mod pattern;

use std::{
    array::from_fn,
    sync::{Arc, LazyLock},
};

pub(crate) use self::evaluator::Evaluator;
use self::{
    layer::Layer,
    pattern::{PATTERN_OF, PATTERNS},
};
use super::{
    line_key::{KEY_SLOTS, LineKey},
    point_set::SLOTS,
};
use crate::rules::Point;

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

/// How many numbers a weights file holds.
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
    row_of: Box<[u16; KEY_SLOTS]>,
    rows: Box<[Features; ROWS]>,
    hidden: Layer<WIDTH, HIDDEN>,
    value: [i16; HIDDEN],
    value_bias: i16,
    /// What the position calls for in a move.
    query: Layer<HIDDEN, WIDTH>,
    /// For the last move and the one before: by that move, what it adds to each point's rating.
    nearness: [Vec<[i16; SLOTS]>; 2],
}

impl Network {
    pub fn built_in() -> Arc<Self> {
        const FILE: &[u8; 2 * PARAMETERS] = include_bytes!("../../../assets/network.bin");
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Arc::new(Network::new(FILE)));
        Arc::clone(&NETWORK)
    }

    pub fn new(file: &[u8; 2 * PARAMETERS]) -> Self {
        let mut numbers = decode(file);
        let mut next = || numbers.next().unwrap_or_default();
        let embeddings: Vec<[i16; CHANNELS]> = (0..PATTERNS).map(|_| from_fn(|_| next())).collect();
        let mut row_of = Box::new([0; KEY_SLOTS]);
        let mut rows = Box::new([Features::ZERO; ROWS]);
        for key in LineKey::all() {
            let views = PATTERN_OF[key.index()];
            row_of[key.index()] = views[0];
            let halves = rows[usize::from(views[0])].0.chunks_exact_mut(CHANNELS);
            for (half, view) in halves.zip(views) {
                half.copy_from_slice(&embeddings[usize::from(view)]);
            }
        }
        Self {
            row_of,
            rows,
            hidden: Layer::read(POOL, &mut next),
            value: from_fn(|_| next()),
            value_bias: next(),
            query: Layer::read(1, &mut next),
            nearness: from_fn(|_| nearness(from_fn(|_| next()))),
        }
    }

    fn row(&self, key: LineKey) -> &Features {
        &self.rows[usize::from(self.row_of[key.index()]) % ROWS]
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

/// A file holds every number's low byte and then every high byte, which compresses better.
/// The lowest bit is the sign.
fn decode(file: &[u8; 2 * PARAMETERS]) -> impl Iterator<Item = i16> {
    let (low, high) = file.split_at(PARAMETERS);
    low.iter().zip(high).map(|(&low, &high)| {
        let code = u16::from_le_bytes([low, high]);
        (code >> 1) as i16 ^ -((code & 1) as i16)
    })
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
