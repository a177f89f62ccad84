//! The neighbours of a point along a line, as one small number.

use crate::rules::{Direction, Point, REACH, Rule, SIGHT, Stone, Window};

/// An arm is one side of the point: up to four neighbours, as digits in base three, nearest
/// first. The arms that the edge cuts to each length are numbered from these starts.
const ARM_STARTS: [u32; REACH + 1] = [0, 1, 4, 13, 40];
const ARMS: u32 = 121;

// Powers of two, so that masking replaces a bounds check.
/// Room for every key that holds its two arms alone.
pub(super) const ARM_SLOTS: usize = 1 << 14;
/// Room for every key. Above its arms lie two more digits, for the points beyond them.
pub(crate) const KEY_SLOTS: usize = ARM_SLOTS << 4;

/// The steps along a line to each point of the arms.
pub(super) const OFFSETS: [isize; 2 * REACH] = [-4, -3, -2, -1, 1, 2, 3, 4];
/// The steps to the points beyond, where a stone can be a sixth. Freestyle leaves them out.
pub(super) const SIXTH_OFFSETS: [isize; 2] = [-5, 5];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LineKey(u32);

impl LineKey {
    /// Every pair of arms, with nothing beyond them.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ARMS * ARMS).map(Self)
    }

    /// Every key that `rule` tells apart.
    pub(super) fn all_under(rule: Rule) -> impl Iterator<Item = Self> {
        let sixths = if rule == Rule::Freestyle { 1 } else { 9 };
        (0..sixths)
            .flat_map(|beyond| Self::all().map(move |key| key.plus(beyond * ARM_SLOTS as u32)))
    }

    pub fn on_empty_board(point: Point, direction: Direction) -> Self {
        let arm = |sign: isize| {
            let reachable = |steps: &isize| point.step(direction, sign * steps).is_some();
            ARM_STARTS[(1..=REACH as isize).filter(reachable).count()]
        };
        Self(arm(-1) * ARMS + arm(1))
    }

    /// What a stone at `offset` adds to a key.
    pub const fn term(stone: Stone, offset: isize) -> u32 {
        const PLACES: [u32; 2 * SIGHT + 1] = {
            let beyond = ARM_SLOTS as u32;
            [
                3 * beyond,
                27 * ARMS,
                9 * ARMS,
                3 * ARMS,
                ARMS,
                0,
                1,
                3,
                9,
                27,
                beyond,
            ]
        };
        (stone as u32 + 1) * PLACES[(offset + SIGHT as isize) as usize]
    }

    /// Wraps, because the one key that stands for all points off the board takes any term.
    pub fn plus(self, term: u32) -> Self {
        Self(self.0.wrapping_add(term))
    }

    pub fn index(self) -> usize {
        self.0 as usize % KEY_SLOTS
    }

    /// The index of the arms alone.
    pub fn arms_index(self) -> usize {
        self.0 as usize % ARM_SLOTS
    }

    /// What lies at `offset`; `None` past the edge, if that cuts the arm.
    pub fn at(self, offset: isize) -> Option<Option<Stone>> {
        let (arms, beyond) = (self.arms_index() as u32, self.0 / ARM_SLOTS as u32);
        let (arm, sixth) = if offset < 0 {
            (arms / ARMS, beyond / 3)
        } else {
            (arms % ARMS, beyond % 3)
        };
        let length = ARM_STARTS.iter().rposition(|&start| start <= arm)?;
        let distance = offset.unsigned_abs();
        let digits = arm - ARM_STARTS[length] + 81 * sixth;
        let digit = digits / [1, 3, 9, 27, 81][distance - 1] % 3;
        (distance.min(REACH) <= length)
            .then(|| [None, Some(Stone::Black), Some(Stone::White)][digit as usize])
    }

    pub(super) fn window(self, rule: Rule, side: Stone) -> Window {
        Window::around(rule, side, |offset| self.at(offset))
    }
}
