//! Which puzzles suit the player: their kind, and a difficulty that follows the results.

use crate::{
    coach::Puzzle,
    store::{Shared, learning::Attempt},
};

const CLEAN_SOLVES_TO_RISE: i8 = 3;
const MISSES_TO_FALL: i8 = 2;

/// Whether the player has solved the puzzle, or been shown how.
pub fn knows(shared: &Shared, id: u32) -> bool {
    shared.progress.solved.contains(&id) || shared.learning.shown.contains(&id)
}

/// Notes how a puzzle went. True if the next will be harder.
pub fn keep_pace(shared: &mut Shared, attempt: Attempt, last: &Puzzle, all: &[Puzzle]) -> bool {
    let (run, kind) = (&mut shared.learning.run, shared.learning.kind);
    *run = match attempt {
        Attempt::Clean => (*run).max(0) + 1,
        Attempt::Helped => 0,
        Attempt::Missed => (*run).min(0) - 1,
    };
    let difficulties = all
        .iter()
        .filter(|it| kind.includes(it))
        .map(|it| it.difficulty);
    // A kind may have only easier or harder puzzles than the aim, which must not drag it there.
    let aim = shared.progress.difficulty.unwrap_or(last.difficulty);
    let next = if *run == CLEAN_SOLVES_TO_RISE {
        let harder = difficulties.filter(|&other| other > last.difficulty).min();
        harder.map_or(aim, |harder| harder.max(aim))
    } else if *run == -MISSES_TO_FALL {
        let easier = difficulties.filter(|&other| other < last.difficulty).max();
        easier.map_or(aim, |easier| easier.min(aim))
    } else {
        return false;
    };
    (*run, shared.progress.difficulty) = (0, Some(next));
    next > aim
}

/// The index of the puzzle to set next, looking on from `start`: a new one, of the kind that
/// is wanted and as near as may be to the difficulty. If `is_strict`, the difficulty comes first.
/// Those `passed` come after the others, and the latest of them last of all.
pub fn suitable(
    shared: &Shared,
    all: &[Puzzle],
    start: usize,
    is_strict: bool,
    passed: &[usize],
) -> Option<usize> {
    let aim = shared
        .progress
        .difficulty
        .map_or(0, |strength| strength.number());
    let indices = (start..all.len()).chain(0..start);
    indices
        .filter(|&index| shared.learning.kind.includes(&all[index]))
        .min_by_key(|&index| {
            let (id, step) = (all[index].id, all[index].difficulty.number());
            (
                is_strict && step != aim,
                passed.last() == Some(&index),
                knows(shared, id),
                passed.contains(&index),
                step.abs_diff(aim),
                step < aim,
            )
        })
}
