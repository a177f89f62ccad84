//! Which puzzles suit the player: their kind, and a difficulty that follows the results.

use crate::{
    coach::{Grade, Puzzle, Topic},
    rules::Rule,
    store::Shared,
};

const CLEAN_SOLVES_TO_RISE: i8 = 3;
const MISSES_TO_FALL: i8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Renju's are only for those who ask.
    #[default]
    Mixed,
    Topic(Topic),
    Defence,
}

impl Kind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Mixed]
            .into_iter()
            .chain(Topic::all().map(Self::Topic))
            .chain([Self::Defence])
    }

    /// This kind if it has the puzzle, and otherwise the widest that does.
    pub(super) fn fitting(self, puzzle: &Puzzle) -> Self {
        if self.includes(puzzle) {
            self
        } else if Self::Mixed.includes(puzzle) {
            Self::Mixed
        } else {
            Self::Topic(Topic::Fouls)
        }
    }

    pub(crate) fn includes(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Mixed => puzzle.challenge.position.rule() == Rule::Freestyle,
            Self::Topic(topic) => puzzle.topic == Some(topic),
            Self::Defence => puzzle.grade() == Grade::Defence,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store) enum Attempt {
    Clean,
    Helped,
    Missed,
}

impl Shared {
    /// Whether the player has solved the puzzle, or been shown how.
    pub(super) fn knows(&self, id: u32) -> bool {
        self.progress.solved.contains(&id) || self.bookmarks.shown.contains(&id)
    }

    /// Notes how a puzzle went. True if the next will be harder.
    pub(super) fn keep_pace(&mut self, attempt: Attempt, last: &Puzzle, all: &[Puzzle]) -> bool {
        let (run, kind) = (&mut self.bookmarks.run, self.bookmarks.kind);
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
        let aim = self.progress.difficulty.unwrap_or(last.difficulty);
        let next = if *run == CLEAN_SOLVES_TO_RISE {
            let harder = difficulties.filter(|&other| other > last.difficulty).min();
            harder.map_or(aim, |harder| harder.max(aim))
        } else if *run == -MISSES_TO_FALL {
            let easier = difficulties.filter(|&other| other < last.difficulty).max();
            easier.map_or(aim, |easier| easier.min(aim))
        } else {
            return false;
        };
        (*run, self.progress.difficulty) = (0, Some(next));
        next > aim
    }

    /// The place of the puzzle to set next, looking on from `start`: a new one, of the kind that
    /// is wanted and as near as may be to the difficulty. If `is_strict`, the difficulty comes first.
    /// Those `passed` come after the others, and the latest of them last of all.
    pub(super) fn suitable(
        &self,
        all: &[Puzzle],
        start: usize,
        is_strict: bool,
        passed: &[usize],
    ) -> Option<usize> {
        let aim = self
            .progress
            .difficulty
            .map_or(0, |strength| strength.number());
        let places = (start..all.len()).chain(0..start);
        places
            .filter(|&place| self.bookmarks.kind.includes(&all[place]))
            .min_by_key(|&place| {
                let (id, step) = (all[place].id, all[place].difficulty.number());
                (
                    is_strict && step != aim,
                    passed.last() == Some(&place),
                    self.knows(id),
                    passed.contains(&place),
                    step.abs_diff(aim),
                    step < aim,
                )
            })
    }
}
