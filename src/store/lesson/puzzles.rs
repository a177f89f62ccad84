use std::rc::Rc;

use super::Exercise;
use crate::coach::{Grade, Puzzle, puzzle_of_the_day};

/// All the puzzles, and the one on the board.
#[derive(Clone, Debug)]
pub struct Puzzles {
    all: Rc<Vec<Puzzle>>,
    day: u32,
    current: usize,
    pub(super) exercise: Exercise,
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
    /// Starts at the first unsolved puzzle. `None` if there are no puzzles.
    pub(super) fn new(all: Vec<Puzzle>, day: u32, solved: &[u32]) -> Option<Self> {
        let current = all
            .iter()
            .position(|puzzle| !solved.contains(&puzzle.id))
            .unwrap_or(0);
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
        let today = if self.of_the_day() == Some(self.current) {
            ", puzzle of the day"
        } else {
            ""
        };
        let done = if solved.contains(&self.current().id) {
            ", solved"
        } else {
            ""
        };
        format!(
            "Puzzle {} of {}{today}{done}",
            self.current + 1,
            self.all.len()
        )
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

    pub(super) fn choose(&mut self, choice: PuzzleChoice, solved: &[u32]) {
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
