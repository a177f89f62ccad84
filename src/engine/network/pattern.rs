//! Line keys that mean the same to both sides share a pattern, and so share weights.

use std::sync::LazyLock;

use crate::{
    engine::line_key::{ARM_SLOTS, LineKey},
    rules::{REACH, Rule, Shape, Stone},
};

/// Once both sides' lines are blocked, what lies beyond is of no account. That leaves this
/// many different arms, and a pattern is two of them in either order.
const ARMS: usize = 57;
pub(crate) const PATTERNS: usize = ARMS * (ARMS + 1) / 2;

/// The pattern of each key as Black sees it, and as White does.
pub(crate) static PATTERN_OF: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
    let mut numbers = [[None; 32]; 32];
    let mut count = 0;
    let mut number = |own: u8, theirs: u8| {
        *numbers[usize::from(own)][usize::from(theirs)].get_or_insert_with(|| {
            count += 1;
            count - 1
        })
    };
    let mut patterns = vec![[0; 2]; ARM_SLOTS];
    for key in LineKey::all() {
        let [black, white] = Stone::BOTH.map(|side| arms(key, side));
        patterns[key.arms_index()] = [(black, white), (white, black)].map(|(own, theirs)| {
            let [a, b]: [u16; 2] = [0, 1].map(|arm| number(own[arm], theirs[arm]));
            a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
        });
    }
    patterns
});

/// What a stone would make at freestyle for the side that sees each pattern.
pub(crate) static SHAPE_OF: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let mut shapes = vec![None; PATTERNS];
    for key in LineKey::all() {
        let pattern = usize::from(PATTERN_OF[key.arms_index()][0]);
        shapes[pattern].get_or_insert_with(|| key.window(Rule::Freestyle, Stone::Black).shape());
    }
    Vec::from_iter(shapes.into_iter().map(|it| it.unwrap_or(Shape::Dead)))
});

/// Each arm as far as `side` can use it: a bit for each of its stones, then one to mark the end.
pub(crate) fn arms(key: LineKey, side: Stone) -> [u8; 2] {
    [-1, 1].map(|sign| {
        let mut stones = 0;
        for distance in 0..REACH {
            match key.at(sign * (distance as isize + 1)) {
                Some(None) => {}
                Some(Some(stone)) if stone == side => stones |= 1 << distance,
                _ => return stones | 1 << distance,
            }
        }
        stones | 1 << REACH
    })
}
