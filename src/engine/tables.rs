//! What never changes about lines under a rule. It is worked out on first use, which costs
//! less than downloading it.

use std::sync::OnceLock;

use super::{
    line_key::{KEY_SLOTS, LineKey},
    square::Square,
};
use crate::rules::{Direction, Rule, SIGHT, Shape, Stone, Window};

/// The strongest thing that a stone on a point would make, over all four lines. Twin threes
/// force an answer just as an open three does, so they count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThreatClass {
    Quiet,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    /// Two ways to five: an open four, or two fours on one line or on two. In Renju, also
    /// White's four whose block is a foul.
    WinningFour,
    Five,
    /// Black's point in Renju that looks like a foul. If it is none, it has its true class too.
    Suspect,
}

impl ThreatClass {
    pub const COUNT: usize = 8;

    // Four lines' tallies add up in a byte, and no sum of smaller ones reaches the next.
    const THREE: u8 = 1;
    const FOUR: u8 = 5;
    const FIVE: u8 = 45;

    fn tally(shape: Shape) -> u8 {
        match shape {
            Shape::Five => Self::FIVE,
            Shape::OpenFour | Shape::TwinFours => 2 * Self::FOUR,
            Shape::Four => Self::FOUR,
            Shape::OpenThree | Shape::TwinThrees => Self::THREE,
            _ => 0,
        }
    }

    fn of_sum(sum: u8) -> Self {
        match (sum / Self::FIVE, sum / Self::FOUR, sum % Self::FOUR) {
            (1.., _, _) => Self::Five,
            (_, 2.., _) => Self::WinningFour,
            (_, 1, 1..) => Self::FourThree,
            (_, 1, 0) => Self::Four,
            (_, 0, 2..) => Self::DoubleThree,
            (_, 0, 1) => Self::OpenThree,
            (_, 0, 0) => Self::Quiet,
        }
    }
}

/// Black's tallies in Renju, which set apart whatever might be a foul.
pub(super) mod renju {
    use super::{Shape, ThreatClass, Window};

    pub const THREE: u8 = 1;
    pub const FOUR: u8 = 7;
    const OPEN_FOUR: u8 = 11;
    const FOUL: u8 = 2 * FOUR;
    const FIVE: u8 = 4 * FOUL + 1;

    pub(super) fn tally(window: Window) -> u8 {
        match window.shape() {
            Shape::Five => FIVE,
            Shape::TwinFours => FOUL,
            Shape::OpenFour => OPEN_FOUR,
            Shape::Four => FOUR,
            Shape::OpenThree => THREE,
            _ if window.has_overline() => FOUL,
            _ => 0,
        }
    }

    pub fn class(sum: u8) -> ThreatClass {
        match sum {
            0 => ThreatClass::Quiet,
            THREE => ThreatClass::OpenThree,
            FOUR => ThreatClass::Four,
            _ if sum == FOUR + THREE => ThreatClass::FourThree,
            _ if sum == OPEN_FOUR || sum == OPEN_FOUR + THREE => ThreatClass::WinningFour,
            FIVE.. => ThreatClass::Five,
            _ => ThreatClass::Suspect,
        }
    }
}

type ByKey<T> = Box<[T; KEY_SLOTS]>;

/// Pairs are indexed by side.
pub(crate) struct Tables {
    pub rule: Rule,
    pub shapes: ByKey<[Shape; 2]>,
    /// The points that would then make five, a bit each along the line.
    pub gaps: ByKey<[u16; 2]>,
    /// Where Black has fouls, the points that would then make its open four, in the same way.
    pub open_fours: Vec<u16>,
    /// Where fives can be closed, the steps to the point that would close the five made here, or 0.
    pub far_ends: Vec<[i8; 2]>,
    /// A byte a side, Black's the lower.
    pub tallies: ByKey<u16>,
    /// By side, and the sum of a point's four tallies.
    pub classes: [[ThreatClass; 1 << u8::BITS]; 2],
}

impl Tables {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; Rule::ALL.len()] =
            [const { OnceLock::new() }; Rule::ALL.len()];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    fn new(rule: Rule) -> Box<Self> {
        let classes = Stone::BOTH.map(|side| {
            let class = if rule.has_fouls(side) {
                renju::class
            } else {
                ThreatClass::of_sum
            };
            std::array::from_fn(|sum| class(sum as u8))
        });
        let keys_if = |is_needed| if is_needed { KEY_SLOTS } else { 0 };
        let mut tables = Box::new(Self {
            rule,
            shapes: filled_with([Shape::Dead; 2]),
            gaps: filled_with([0; 2]),
            open_fours: vec![0; keys_if(rule.has_fouls(Stone::Black))],
            far_ends: vec![[0; 2]; keys_if(rule.fives_can_be_closed())],
            tallies: filled_with(0),
            classes,
        });
        LineKey::all_under(rule).for_each(|key| tables.read(key));
        tables
    }

    /// The sum over a point's four lines.
    pub fn tally(&self, keys: &[LineKey; 4]) -> u16 {
        keys.iter().map(|key| self.tallies[key.index()]).sum()
    }

    pub fn class(&self, keys: &[LineKey; 4], side: Stone) -> ThreatClass {
        let sum = self.tally(keys).to_le_bytes()[side as usize];
        self.classes[side as usize][usize::from(sum)]
    }

    pub fn black_tally(&self, key: LineKey) -> u8 {
        self.tallies[key.index()] as u8
    }

    /// The points that `bits` stand for on one line through `square`.
    pub fn along(square: Square, line: usize, bits: u16) -> impl Iterator<Item = Square> {
        let rest = |bits: &u16| Some(bits & bits.wrapping_sub(1));
        (std::iter::successors(Some(bits), rest).take_while(|&bits| bits != 0)).map(move |bits| {
            square.step(
                Direction::ALL[line],
                bits.trailing_zeros() as isize - SIGHT as isize,
            )
        })
    }

    fn read(&mut self, key: LineKey) {
        let windows = Stone::BOTH.map(|side| key.window(self.rule, side));
        let shapes = windows.map(Window::shape);
        let mut tallies = shapes.map(ThreatClass::tally);
        if self.rule.has_fouls(Stone::Black) {
            tallies[0] = renju::tally(windows[0]);
            self.open_fours[key.index()] = windows[0].open_four_points() as u16;
        }
        if self.rule.fives_can_be_closed() {
            let steps = |end: u32| end.checked_ilog2().map_or(0, |bit| bit as i8 - SIGHT as i8);
            self.far_ends[key.index()] = windows.map(Window::far_end).map(steps);
        }
        self.gaps[key.index()] = windows.map(|it| it.five_points() as u16);
        self.shapes[key.index()] = shapes;
        self.tallies[key.index()] = u16::from_le_bytes(tallies);
    }
}

/// Built on the heap, being too large for the stack.
pub(super) fn filled_with<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    let table = vec![value; N].try_into();
    table.unwrap_or_else(|_| unreachable!("the length is that of the array"))
}
