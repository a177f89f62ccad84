use std::rc::Rc;

use super::{Exercise, SolveAction};
use crate::{
    coach::{Grade, Puzzle, puzzle_of_the_day},
    store::{Action, Shared},
    text::{sentences, t},
};

/// All the puzzles, and the one on the board.
#[derive(Clone, Debug)]
pub struct Puzzles {
    all: Rc<Vec<Puzzle>>,
    day: u32,
    current: usize,
    pub(in crate::store) exercise: Exercise,
}

#[derive(Clone, Copy, Debug)]
pub enum PuzzleChoice {
    Previous,
    Next,
    OfTheDay,
    /// The first of a grade that is not solved yet.
    Grade(Grade),
}

impl Puzzles {
    /// Starts where the player left off, or else at the first unsolved puzzle. `None` if there are
    /// no puzzles.
    pub(super) fn new(all: Vec<Puzzle>, day: u32, shared: &Shared) -> Option<Self> {
        let left = all
            .iter()
            .position(|puzzle| Some(puzzle.id) == shared.last_puzzle);
        let unsolved = || {
            all.iter()
                .position(|puzzle| !shared.solved.contains(&puzzle.id))
        };
        let current = left.or_else(unsolved).unwrap_or(0);
        let exercise = Exercise::new(all.get(current)?.challenge.clone());
        Some(Self {
            all: Rc::new(all),
            day,
            current,
            exercise,
        })
    }

    pub fn current(&self) -> &Puzzle {
        &self.all[self.current]
    }

    /// "Puzzle 3 of 210, solved"
    pub fn title(&self, solved: &[u32]) -> String {
        t!(
            puzzle_title,
            number = self.current + 1,
            total = self.all.len(),
            of_the_day = self.of_the_day() == Some(self.current),
            solved = solved.contains(&self.current().id),
        )
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(crate) fn number(&self) -> usize {
        self.current + 1
    }

    /// How many of a grade are solved, and how many there are.
    pub fn progress(&self, grade: Grade, solved: &[u32]) -> (usize, usize) {
        let graded = self.all.iter().filter(|puzzle| puzzle.grade == grade);
        (
            graded
                .clone()
                .filter(|puzzle| solved.contains(&puzzle.id))
                .count(),
            graded.count(),
        )
    }

    pub(super) fn introduction(&self, solved: &[u32]) -> String {
        sentences([
            t!(full_stop, clause = self.title(solved)),
            self.exercise.task().into(),
        ])
    }

    pub(super) fn reduce(&mut self, action: Action, shared: &mut Shared) {
        if let Action::Solve(SolveAction::ChoosePuzzle(choice)) = action {
            self.choose(choice, &shared.solved);
            shared.last_puzzle = Some(self.current().id);
            return shared.say(self.introduction(&shared.solved));
        }
        self.exercise.reduce(action, shared);
        let id = self.current().id;
        if self.exercise.is_solved() && !shared.solved.contains(&id) {
            shared.solved.push(id);
            shared.last_puzzle = None;
        }
    }

    fn choose(&mut self, choice: PuzzleChoice, solved: &[u32]) {
        let count = self.all.len();
        let chosen = match choice {
            PuzzleChoice::Previous => Some((self.current + count - 1) % count),
            PuzzleChoice::Next => Some((self.current + 1) % count),
            PuzzleChoice::OfTheDay => self.of_the_day(),
            PuzzleChoice::Grade(grade) => {
                let graded = (0..count).filter(|&index| self.all[index].grade == grade);
                graded.min_by_key(|&index| solved.contains(&self.all[index].id))
            }
        };
        self.current = chosen.unwrap_or(self.current);
        self.exercise = Exercise::new(self.current().challenge.clone());
    }

    fn of_the_day(&self) -> Option<usize> {
        let id = puzzle_of_the_day(&self.all, self.day)?.id;
        self.all.iter().position(|puzzle| puzzle.id == id)
    }
}
