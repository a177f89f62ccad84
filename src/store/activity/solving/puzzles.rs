use std::rc::Rc;

use super::{
    Exercise, SolveAction,
    pace::{Attempt, Kind},
};
use crate::{
    coach::{Grade, Puzzle, of_the_day},
    engine::Strength,
    store::{Action, NoticeArea, Shared},
    text::{sentences, t},
};

/// All the puzzles, and the one on the board.
#[derive(Clone, Debug)]
pub struct Puzzles {
    all: Rc<Vec<Puzzle>>,
    day: u32,
    current: usize,
    /// Those that were on the board before.
    trail: Vec<usize>,
    pub(in crate::store) exercise: Exercise,
}

#[derive(Clone, Copy, Debug)]
pub enum PuzzleChoice {
    /// One that suits the player.
    Onwards,
    /// The one that was on the board before.
    Back,
    Daily(Daily),
    Kind(Kind),
    Difficulty(Strength),
}

/// The two puzzles of the day.
#[derive(Clone, Copy, Debug)]
pub enum Daily {
    Easy,
    Hard,
}

impl Puzzles {
    /// Starts at the `linked` puzzle, or where the player left off. `None` if there are no puzzles.
    pub(super) fn open(
        all: Vec<Puzzle>,
        day: u32,
        linked: Option<u32>,
        shared: &mut Shared,
    ) -> Option<Self> {
        if shared.suitable(&all, 0, false, &[]).is_none() {
            shared.bookmarks.kind = Kind::Mixed;
        }
        let place = |id| all.iter().position(|it| Some(it.id) == id);
        let (asked, left) = (place(linked), place(shared.bookmarks.puzzle));
        let current = asked
            .or(left)
            .or(shared.suitable(&all, 0, false, &[]))
            .unwrap_or(0);
        let mut puzzles = Self {
            exercise: Exercise::new(all.get(current)?.challenge.clone()),
            all: Rc::new(all),
            day,
            current,
            trail: Vec::new(),
        };
        puzzles.set(current, asked.is_none(), shared);
        if linked.is_some() && asked.is_none() {
            shared.notify(
                NoticeArea::Game,
                sentences([t!(puzzle_unknown), puzzles.exercise.task().into()]),
            );
        }
        Some(puzzles)
    }

    pub fn current(&self) -> &Puzzle {
        &self.all[self.current]
    }

    /// "Puzzle 3 of 210, solved"
    pub(crate) fn caption(&self, solved: &[u32]) -> String {
        let is_todays = |daily| self.of_the_day(daily) == Some(self.current);
        let daily = match [Daily::Easy, Daily::Hard].map(is_todays) {
            [true, _] => "easy",
            [_, true] => "hard",
            _ => "no",
        };
        let solved = solved.contains(&self.current().id);
        t!(
            puzzle_title,
            number = self.number(),
            total = self.all.len(),
            daily,
            solved
        )
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(crate) fn number(&self) -> usize {
        self.current + 1
    }

    pub(crate) fn day(&self) -> u32 {
        self.day
    }

    pub(crate) fn can_go_back(&self) -> bool {
        !self.trail.is_empty()
    }

    /// How many of those that `count` are solved, and how many there are.
    pub(crate) fn tally(&self, counts: &dyn Fn(&Puzzle) -> bool, solved: &[u32]) -> (usize, usize) {
        let counted = self.all.iter().filter(|it| counts(it));
        counted.fold((0, 0), |(done, all), it| {
            (done + usize::from(solved.contains(&it.id)), all + 1)
        })
    }

    pub(super) fn reduce(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Solve(SolveAction::ChoosePuzzle(choice)) => self.choose(choice, shared),
            Action::Solve(SolveAction::SetDay(day)) => self.day = day,
            action => {
                let was_solved = self.exercise.is_solved();
                self.exercise.reduce(action, shared);
                if !was_solved {
                    self.keep_score(shared);
                }
            }
        }
    }

    fn keep_score(&mut self, shared: &mut Shared) {
        let (id, exercise) = (self.current().id, &self.exercise);
        if exercise.is_revealed() && !shared.bookmarks.shown.contains(&id) {
            shared.bookmarks.shown.push(id);
        }
        let attempt = &mut shared.bookmarks.attempt;
        let result = if exercise.is_revealed() || exercise.is_refuted() {
            attempt.take().map(|_| Attempt::Missed)
        } else if exercise.is_hinting() {
            *attempt = attempt.map(|_| Attempt::Helped);
            None
        } else {
            attempt.take_if(|_| exercise.is_solved())
        };
        let rises =
            result.is_some_and(|result| shared.keep_pace(result, self.current(), &self.all));
        if !exercise.is_solved() || shared.progress.solved.contains(&id) {
            return;
        }
        shared.bookmarks.puzzle = None;
        let remark = if shared.bookmarks.shown.contains(&id) {
            Some(t!(puzzle_copied))
        } else {
            shared.progress.solved.push(id);
            rises.then(|| t!(puzzles_rise))
        };
        if let Some(remark) = remark {
            let verdict = sentences([exercise.verdict().into(), remark]);
            self.exercise.set_verdict(verdict.clone());
            shared.say(verdict);
        }
    }

    fn choose(&mut self, choice: PuzzleChoice, shared: &mut Shared) {
        use PuzzleChoice::*;
        match choice {
            Kind(kind) => (shared.bookmarks.kind, shared.bookmarks.run) = (kind, 0),
            Difficulty(strength) => {
                (shared.progress.difficulty, shared.bookmarks.run) = (Some(strength), 0)
            }
            Back if self.trail.is_empty() => return shared.say(t!(no_previous_puzzle)),
            _ => {}
        }
        let all = &self.all;
        let chosen = match choice {
            Daily(daily) => self.of_the_day(daily),
            Onwards => {
                let passed = [&self.trail[..], &[self.current]].concat();
                shared.suitable(all, self.current + 1, false, &passed)
            }
            Kind(_) => shared.suitable(all, 0, false, &[]),
            Difficulty(_) => shared.suitable(all, 0, true, &[]),
            Back => self.trail.pop(),
        };
        let chosen = chosen.unwrap_or(self.current);
        if !matches!(choice, Back) && chosen != self.current {
            self.trail.push(self.current);
        }
        self.set(
            chosen,
            matches!(choice, Onwards | Kind(_) | Difficulty(_)),
            shared,
        );
    }

    /// A puzzle that the player has picked out says nothing of what suits them, nor does a known one.
    /// One that they come back to goes on as it was.
    fn set(&mut self, place: usize, is_paced: bool, shared: &mut Shared) {
        self.current = place;
        shared.bookmarks.kind = shared.bookmarks.kind.fitting(self.current());
        let Puzzle { id, challenge, .. } = self.current().clone();
        if shared.bookmarks.puzzle != Some(id) {
            shared.bookmarks.attempt = (is_paced && !shared.knows(id)).then_some(Attempt::Clean);
        }
        self.exercise = Exercise::new(challenge);
        shared.bookmarks.puzzle = Some(id).filter(|_| !shared.knows(id));
        let title = t!(full_stop, clause = self.caption(&shared.progress.solved));
        shared.say(sentences([title, self.exercise.task().into()]));
    }

    fn of_the_day(&self, daily: Daily) -> Option<usize> {
        let suits = |puzzle: &Puzzle| {
            let is_short = puzzle.grade() <= Grade::WinInThree;
            Kind::Mixed.includes(puzzle)
                && match daily {
                    Daily::Easy => is_short && puzzle.difficulty < Strength::CLUB,
                    Daily::Hard => !is_short && puzzle.difficulty >= Strength::EXPERT,
                }
        };
        let pool: Vec<usize> = (0..self.all.len())
            .filter(|&place| suits(&self.all[place]))
            .collect();
        of_the_day(&pool, self.day).copied()
    }
}
