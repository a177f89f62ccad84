//! The learned evaluation and move ordering, in integers so that every build agrees.
//! `docs/training.md` describes the layers and the file.

mod evaluator;
mod kernel;
pub(crate) mod pattern;

use std::sync::{Arc, LazyLock};

pub(crate) use self::evaluator::Evaluator;
use self::pattern::{PATTERN_OF, PATTERNS};
use super::line_key::{KEY_SLOTS, LineKey};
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

struct Neuron<const INPUTS: usize> {
    weights: [i16; INPUTS],
    bias: i16,
}

pub(crate) struct Network {
    row_of: Box<[u16; KEY_SLOTS]>,
    rows: Box<[Features; ROWS]>,
    hidden: [Neuron<WIDTH>; HIDDEN],
    value: Neuron<HIDDEN>,
    /// What the position calls for in a move.
    query: [Neuron<HIDDEN>; WIDTH],
    /// By the step from the last move, and from the one before.
    steps: [[i16; STEPS]; 2],
}

impl Network {
    pub fn built_in() -> Arc<Self> {
        const FILE: &[u8; 2 * PARAMETERS] = include_bytes!("../../../assets/network.bin");
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Arc::new(Network::new(FILE)));
        Arc::clone(&NETWORK)
    }

    pub fn new(file: &[u8; 2 * PARAMETERS]) -> Self {
        let mut reader = Reader(decode(file).collect::<Vec<_>>().into_iter());
        let embeddings: Vec<[i16; CHANNELS]> = (0..PATTERNS).map(|_| reader.array()).collect();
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
            hidden: std::array::from_fn(|_| reader.neuron()),
            value: reader.neuron(),
            query: std::array::from_fn(|_| reader.neuron()),
            steps: [reader.array(), reader.array()],
        }
    }

    fn row(&self, key: LineKey) -> &Features {
        &self.rows[usize::from(self.row_of[key.index()]) % ROWS]
    }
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

struct Reader(std::vec::IntoIter<i16>);

impl Reader {
    fn array<const N: usize>(&mut self) -> [i16; N] {
        std::array::from_fn(|_| self.0.next().unwrap_or_default())
    }

    fn neuron<const INPUTS: usize>(&mut self) -> Neuron<INPUTS> {
        let (weights, [bias]) = (self.array(), self.array());
        Neuron { weights, bias }
    }
}

/// Which of the [`STEPS`] leads from one point to another, whatever its direction.
pub(crate) fn step_kind(from: Point, to: Point) -> usize {
    let across = from.column().abs_diff(to.column()).min(5);
    let down = from.row().abs_diff(to.row()).min(5);
    let long = across.max(down);
    long * (long + 1) / 2 + across.min(down)
}
