//! The eight neighbours of a point along a line, as one small number.

use crate::rules::{Direction, Point, REACH, Rule, Stone, Window};

/// An arm is one side of the point: up to four neighbours, as digits in base three, nearest
/// first. The arms that the edge cuts to each length are numbered from these starts.
const ARM_STARTS: [u16; REACH + 1] = [0, 1, 4, 13, 40];
const ARMS: u16 = 121;

/// A power of two with room for every key, so that masking replaces a bounds check.
pub(super) const KEY_SLOTS: usize = 1 << 14;

/// The steps along a line to each neighbour.
pub(super) const OFFSETS: [isize; 2 * REACH] = [-4, -3, -2, -1, 1, 2, 3, 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LineKey(u16);

impl LineKey {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ARMS * ARMS).map(Self)
    }

    pub fn on_empty_board(point: Point, direction: Direction) -> Self {
        let arm = |sign: isize| {
            let reachable = |steps: &isize| point.step(direction, sign * steps).is_some();
            ARM_STARTS[(1..=REACH as isize).filter(reachable).count()]
        };
        Self(arm(-1) * ARMS + arm(1))
    }

    /// What a stone at `offset` adds to a key.
    pub const fn term(stone: Stone, offset: isize) -> u16 {
        let digit = (stone as u16 + 1) * 3u16.pow(offset.unsigned_abs() as u32 - 1);
        if offset < 0 { digit * ARMS } else { digit }
    }

    /// Wraps, because the one key that stands for all points off the board takes any term.
    pub fn plus(self, term: u16) -> Self {
        Self(self.0.wrapping_add(term))
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % KEY_SLOTS
    }

    /// What lies at `offset`; `None` past the edge.
    pub fn at(self, offset: isize) -> Option<Option<Stone>> {
        let arm = if offset < 0 {
            self.0 / ARMS
        } else {
            self.0 % ARMS
        };
        let length = ARM_STARTS.iter().rposition(|&start| start <= arm)?;
        let distance = offset.unsigned_abs();
        let digit = (arm - ARM_STARTS[length]) / [1, 3, 9, 27][distance - 1] % 3;
        (distance <= length)
            .then(|| [None, Some(Stone::Black), Some(Stone::White)][usize::from(digit)])
    }

    pub(super) fn window(self, side: Stone) -> Window {
        Window::around(Rule::Freestyle, side, |offset| {
            (offset.unsigned_abs() <= REACH).then(|| self.at(offset))?
        })
    }
}
