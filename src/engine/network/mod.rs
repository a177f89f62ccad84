//! The learned evaluation and move ordering, in integers so that every build agrees.
//! `docs/developing/training.md` describes the layers and the file.

pub(crate) mod combination;
mod evaluator;
mod features;
mod grid;
mod kernel;
mod layer;
pub(crate) mod line;
pub(crate) mod pattern;
mod weights;

use std::array::from_fn;

use self::{
    combination::{COMBINATIONS, Terms},
    kernel::Lanes,
    layer::Layer,
    line::{EMBEDDINGS, FIRST_COMBINATION, Line, Lines},
};
pub(crate) use self::{
    evaluator::{Evaluator, highest},
    layer::{UNIT, WEIGHT_UNIT},
    weights::Weights,
};
use super::{
    line_key::{KEY_SLOTS, LineKey},
    square::{SQUARES, STRIDE, Square},
};
use crate::rules::{Rule, Size, Stone};

/// Numbers that describe a point to one side.
pub(crate) const CHANNELS: usize = 8;
/// Both sides' channels together.
pub(crate) const WIDTH: usize = 2 * CHANNELS;
/// A line's numbers for one side: those for the point, then those for its offer along that line.
/// A combination has those for the side that would make it, then those for the other.
pub(crate) const EMBEDDING: usize = 2 * CHANNELS;
/// The sums over the board: of the points' own features, of their links, and of the squares of
/// each region's own.
pub(crate) const POOLED: usize = 3 * WIDTH;
pub(crate) const HIDDEN: usize = 64;
pub(crate) const DEEP: usize = 16;
/// What is asked of a move's own features, and of its links.
pub(crate) const QUERY: usize = 2 * WIDTH;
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

/// The points along the side of a region.
const REGION_SIDE: usize = 5;
pub(crate) const REGIONS: usize = regions_on(Size::LARGEST);

const fn regions_on(size: Size) -> usize {
    size.lines().div_ceil(REGION_SIDE).pow(2)
}

/// They are numbered outwards from a corner, so that a smaller board has the first few.
#[inline(always)]
pub(crate) fn region_of(square: Square) -> usize {
    static BY_SQUARE: [u8; SQUARES] = {
        let (mut regions, mut index) = ([0; SQUARES], 0);
        while index < SQUARES {
            let square = Square(index as u16);
            let (across, up) = (square.column() / REGION_SIDE, square.row() / REGION_SIDE);
            let ring = if across > up { across } else { up };
            regions[index] = (ring * (ring + 1) + across - up) as u8;
            index += 1;
        }
        regions
    };
    usize::from(BY_SQUARE[square.index()]) % REGIONS
}

/// The integer that stands for 1 in embeddings and features.
pub(crate) const FEATURE_UNIT: i32 = 64;
/// The most that a feature can be.
pub(crate) const CEILING: i16 = 4 * FEATURE_UNIT as i16 - 1;
/// What the sums over the board are divided by.
pub(crate) const POOL: i32 = 8;
/// What a point's sum over its links is divided by.
pub(crate) const LINK_POOL: i32 = 8;
/// What the square of a region's sum is divided by.
pub(crate) const REGION_POOL: i32 = 16;
/// The most, either way, that a query asks of a link's channel.
pub(crate) const LINK_QUERY_LIMIT: i32 = 4;

/// How many numbers the trunk holds, a head, and a weights file.
pub(crate) const TRUNK: usize = EMBEDDINGS * EMBEDDING;
pub(crate) const HEAD: usize =
    (POOLED + 1) * HIDDEN + (HIDDEN + 1) * DEEP + (DEEP + 1) + (HIDDEN + 1) * QUERY + 2 * STEPS;
pub(crate) const PARAMETERS: usize = TRUNK + HEADS * HEAD;

/// One for each rule, and one more for a side that has fouls.
pub(crate) const HEADS: usize = Rule::ALL.len() + 1;

pub(crate) const fn head_of(rule: Rule, turn: Stone) -> usize {
    if rule.has_fouls(turn) {
        HEADS - 1
    } else {
        rule as usize
    }
}

/// A line's embeddings, Black's channels first.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row {
    /// Added to all the features of the point.
    across: Lanes,
    /// Added to its offer along this line alone.
    along: Lanes,
}

/// The weights, laid out for one rule.
pub(crate) struct Network {
    row_of: Box<[u16; KEY_SLOTS]>,
    rows: Vec<Row>,
    /// By row.
    terms: Vec<Terms>,
    /// By side and combination, what is added to all the features of its point. There is a
    /// slot for every byte, to spare a bounds check.
    combinations: [[Lanes; 1 << u8::BITS]; 2],
    /// By the side to move.
    heads: [Head; 2],
}

/// The layers that follow the sum over the board.
struct Head {
    hidden: Layer<POOLED, HIDDEN>,
    deep: Layer<HIDDEN, DEEP, 2>,
    value: Layer<DEEP, 1, 1>,
    /// What the position calls for in a move.
    query: Layer<HIDDEN, QUERY>,
    /// For the last move and the one before: by the step from it, what it adds to a rating.
    nearness: [[i16; STEP_SLOTS]; 2],
}

impl Network {
    fn new(numbers: &[i16], rule: Rule) -> Self {
        let mut lines = Lines::default();
        let head = |side| Head::new(&numbers[TRUNK + head_of(rule, side) * HEAD..]);
        Self {
            row_of: lines.add(rule),
            rows: Vec::from_iter(lines.all.iter().map(|&line| Row::new(numbers, line))),
            terms: lines.terms,
            combinations: Stone::BOTH.map(|side| from_fn(|it| combination(numbers, side, it))),
            heads: Stone::BOTH.map(head),
        }
    }

    #[inline(always)]
    fn line(&self, key: LineKey) -> (&Row, Terms) {
        let place = usize::from(self.row_of[key.index()]);
        (&self.rows[place], self.terms[place])
    }

    fn head(&self, side: Stone) -> &Head {
        &self.heads[side as usize]
    }
}

impl Row {
    /// The sum of each side's `embeddings`.
    fn new(numbers: &[i16], embeddings: Line) -> Self {
        let [across, along] = [0, CHANNELS].map(|half| {
            Lanes(from_fn(|lane| {
                let number = |embedding| numbers[embedding * EMBEDDING + half + lane % CHANNELS];
                (embeddings[lane / CHANNELS].map(number).into_iter()).fold(0, i16::wrapping_add)
            }))
        });
        Self { across, along }
    }
}

fn combination(numbers: &[i16], side: Stone, number: usize) -> Lanes {
    if number >= COMBINATIONS {
        return Lanes::default();
    }
    let start = (FIRST_COMBINATION + number) * EMBEDDING;
    Lanes(from_fn(|lane| {
        numbers[start + (lane + side as usize * CHANNELS) % WIDTH]
    }))
}

impl Head {
    fn new(numbers: &[i16]) -> Self {
        let mut numbers = numbers.iter().copied();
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

/// Two of these differ alike for any two points that lie the same way from each other.
#[inline(always)]
fn spread(square: Square) -> usize {
    square.index() + square.row() * STRIDE
}

#[inline(always)]
fn step_slot(from: usize, to: Square) -> usize {
    spread(to).wrapping_sub(from) % STEP_SLOTS
}

fn nearness(by_kind: [i16; STEPS]) -> [i16; STEP_SLOTS] {
    let mut table = [0; STEP_SLOTS];
    // Every step starts from some corner.
    for from in (0..4).map(|flips| Square::of(Size::LARGEST.first().reflected(flips))) {
        for to in Size::LARGEST.points().map(Square::of) {
            table[step_slot(spread(from), to)] =
                by_kind[step_kind(from, to)] / (WEIGHT_UNIT / UNIT) as i16;
        }
    }
    table
}

/// Which of the [`STEPS`] leads from one point to another, whatever its direction.
pub(crate) fn step_kind(from: Square, to: Square) -> usize {
    let across = from.column().abs_diff(to.column()).min(5);
    let down = from.row().abs_diff(to.row()).min(5);
    let long = across.max(down);
    long * (long + 1) / 2 + across.min(down)
}
