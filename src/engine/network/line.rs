//! A line as the network sees it: its pattern, and what the rule makes of that.

use super::{
    combination::{COMBINATIONS, Terms},
    pattern::{PATTERN_OF, PATTERNS, SHAPE_OF},
};
use crate::{
    engine::{
        line_key::{KEY_SLOTS, LineKey},
        tables::{Tables, filled_with},
    },
    rules::{Rule, Shape},
};

const SHAPES: usize = Shape::Five as usize + 1;
/// From a pattern's shape at freestyle to that under the rule. The first is no change.
const CHANGES: usize = SHAPES * SHAPES;
/// The embeddings are those of the patterns, of a side's own changes, of its opponent's, and last
/// of the combinations.
pub(crate) const FIRST_COMBINATION: usize = PATTERNS + 2 * CHANGES;
pub(crate) const EMBEDDINGS: usize = FIRST_COMBINATION + COMBINATIONS;

/// By side, the embeddings that add up to a line's.
pub(crate) type Line = [[usize; 3]; 2];

/// The different lines of some rules.
pub(crate) struct Lines {
    pub all: Vec<Line>,
    /// In the same order.
    pub terms: Vec<Terms>,
    /// By Black's pattern and both shapes, a line's place counted from 1.
    numbers: Vec<u16>,
}

impl Default for Lines {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            terms: Vec::new(),
            numbers: vec![0; PATTERNS * CHANGES],
        }
    }
}

impl Lines {
    /// Adds the rule's lines, and gives each key's place among them.
    pub fn add(&mut self, rule: Rule) -> Box<[u16; KEY_SLOTS]> {
        let mut places: Box<[u16; KEY_SLOTS]> = filled_with(0);
        for key in LineKey::all_under(rule) {
            let patterns = PATTERN_OF[key.arms_index()].map(usize::from);
            let shapes = Tables::of(rule).shapes[key.index()];
            let slot = patterns[0] * CHANGES + shapes[0] as usize * SHAPES + shapes[1] as usize;
            if self.numbers[slot] == 0 {
                let changes = [0, 1].map(|side| change(SHAPE_OF[patterns[side]], shapes[side]));
                self.all.push([0, 1].map(|side| {
                    let (own, theirs) = (changes[side], changes[1 - side]);
                    [patterns[side], PATTERNS + own, PATTERNS + CHANGES + theirs]
                }));
                self.terms.push(Terms::new(shapes));
                self.numbers[slot] = self.all.len() as u16;
            }
            places[key.index()] = self.numbers[slot] - 1;
        }
        places
    }
}

/// A sixth stone or a blocked end can spoil a shape.
fn change(freestyle: Shape, real: Shape) -> usize {
    if freestyle == real || freestyle <= Shape::One {
        0
    } else {
        freestyle as usize * SHAPES + real as usize
    }
}

/// The embeddings that stand for no change or no shape, and so stay zero.
#[cfg(feature = "lab")]
pub(crate) const NOTHING: [usize; 3] = [PATTERNS, PATTERNS + CHANGES, FIRST_COMBINATION];
