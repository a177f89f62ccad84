//! A few puzzles with an end: those after a lesson, or those that find a newcomer's step.

use serde::{Deserialize, Serialize};

use super::pace::knows;
use crate::{
    coach::{Grade, Puzzle, Topic},
    engine::Strength,
    store::{PuzzleKind, Shared},
};

const PRACTICE: usize = 3;
const FIRST_STEP: u8 = 5;
/// How far each answer moves the step. The last only ever lowers it, as a puzzle says that
/// there is something to find, and a game does not.
const STRIDES: [[i8; 2]; 5] = [[-3, 3], [-2, 2], [-1, 1], [-1, 1], [-2, -1]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// `None` while finding a step.
    topic: Option<Topic>,
    /// How many came before the one on the board.
    pub done: usize,
    step: u8,
    /// Whether that one has been solved as asked, with no miss and no hint.
    pub(super) is_passed: bool,
}

impl Series {
    pub(super) const fn new(topic: Option<Topic>) -> Self {
        Self {
            topic,
            done: 0,
            step: FIRST_STEP,
            is_passed: false,
        }
    }

    pub const fn is_a_placement(self) -> bool {
        self.topic.is_none()
    }

    pub fn length(self) -> usize {
        self.topic.map_or(STRIDES.len(), |_| PRACTICE)
    }

    pub fn is_on_the_last(self) -> bool {
        self.done + 1 >= self.length()
    }

    /// `None` past the last.
    pub(super) fn next(self) -> Option<Self> {
        (!self.is_on_the_last()).then(|| Self {
            done: self.done + 1,
            step: self.next_step(),
            is_passed: false,
            ..self
        })
    }

    /// The index of the puzzle to set, which is not one of those `passed`.
    pub(super) fn choose(self, all: &[Puzzle], passed: &[usize], shared: &Shared) -> Option<usize> {
        let kind = self.topic.map_or(PuzzleKind::Mixed, PuzzleKind::Topic);
        let aim = match self.topic {
            Some(_) => shared.progress.difficulty.map_or(0, Strength::number),
            None => self.step,
        };
        // Practice defends, attacks and defends. In finding a step a defence is too often a guess.
        let defends = !self.is_a_placement() && self.done != 1;
        let misfit = |it: &Puzzle| {
            let length = it.challenge.solution.len().saturating_sub(5);
            let distance = 8 * usize::from(it.difficulty.number().abs_diff(aim));
            (
                knows(shared, it.id),
                (it.grade() == Grade::Defence) != defends,
                distance + length,
            )
        };
        let fair =
            (0..all.len()).filter(|place| kind.includes(&all[*place]) && !passed.contains(place));
        fair.min_by_key(|&place| misfit(&all[place]))
    }

    pub(in crate::store) fn finish(self, shared: &mut Shared) {
        match self.topic {
            Some(topic) => shared.progress.study(topic),
            None => {
                let step = Strength::from_number(self.next_step());
                (shared.learning.placed, shared.progress.difficulty) = (step, step);
            }
        }
    }

    fn next_step(self) -> u8 {
        let stride = STRIDES
            .get(self.done)
            .map_or(0, |it| it[usize::from(self.is_passed)]);
        self.step.saturating_add_signed(stride).max(1)
    }
}
