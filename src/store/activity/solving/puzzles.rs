use std::rc::Rc;

use super::{
    Exercise, Series,
    pace::{keep_pace, knows, suitable},
};
use crate::{
    coach::{Grade, Puzzle, of_the_day},
    engine::Strength,
    store::{Daily, PuzzleChoice, PuzzleKind, PuzzleStart, Shared, learning::Attempt},
    text::{sentences, t},
    words,
};

/// All the puzzles, and the one on the board.
#[derive(Clone, Debug)]
pub struct Puzzles {
    all: Rc<[Puzzle]>,
    current: usize,
    /// Those that were on the board before.
    trail: Vec<usize>,
    /// The puzzle of the day that was last asked for.
    daily: Option<Daily>,
    pub(super) series: Option<Series>,
    /// Whether the one on the board has been solved, missed or helped with.
    is_decided: bool,
}

impl Puzzles {
    pub(super) fn open(start: PuzzleStart, shared: &mut Shared) -> Option<Self> {
        let all = Some(shared.learning.puzzles.clone()).filter(|all| !all.is_empty())?;
        let series = match start {
            PuzzleStart::Practice(topic) => Some(Series::new(Some(topic))),
            PuzzleStart::Placement => Some(Series::new(None)),
            PuzzleStart::LeftOff | PuzzleStart::Linked(_) | PuzzleStart::Daily(_) => None,
        };
        if suitable(shared, &all, 0, false, &[]).is_none() {
            shared.learning.kind = PuzzleKind::Mixed;
        }
        let index = |id| all.iter().position(|it| Some(it.id) == id);
        let asked = match start {
            PuzzleStart::LeftOff | PuzzleStart::Practice(_) | PuzzleStart::Placement => {
                series.and_then(|it| it.choose(&all, &[], shared))
            }
            PuzzleStart::Linked(id) => index(Some(id)),
            PuzzleStart::Daily(daily) => daily.among(&all, shared.learning.day),
        };
        let left = index(shared.learning.puzzle);
        let current = (asked.or(left).or(suitable(shared, &all, 0, false, &[]))).unwrap_or(0);
        let mut puzzles = Self {
            all,
            current,
            trail: Vec::new(),
            daily: match start {
                PuzzleStart::Daily(daily) => Some(daily),
                PuzzleStart::LeftOff
                | PuzzleStart::Linked(_)
                | PuzzleStart::Practice(_)
                | PuzzleStart::Placement => None,
            },
            series,
            is_decided: false,
        };
        puzzles.set(current, asked.is_none(), shared);
        Some(puzzles)
    }

    pub fn current(&self) -> &Puzzle {
        &self.all[self.current]
    }

    pub fn series(&self) -> Option<Series> {
        self.series
    }

    /// "Puzzle 3 of 210, solved"
    pub(crate) fn caption(&self, solved: &[u32], day: u32) -> String {
        let is_todays = |daily: Daily| daily.among(&self.all, day) == Some(self.current);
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

    /// Which of that day's it is, if the player asked for it as that.
    pub(crate) fn daily(&self, day: u32) -> Option<Daily> {
        (self.daily).filter(|daily| daily.among(&self.all, day) == Some(self.current))
    }

    pub(crate) fn number(&self) -> usize {
        self.current + 1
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

    /// Notes how the puzzle is going. Returns what to add to the feedback on solving it.
    pub(super) fn keep_score(
        &mut self,
        exercise: &Exercise,
        shared: &mut Shared,
    ) -> Option<String> {
        let Puzzle { id, topic, .. } = *self.current();
        if let Some(is_clean) = exercise.outcome().filter(|_| !self.is_decided) {
            self.is_decided = true;
            match (&mut self.series, topic) {
                // Where much else wins too, only the quickest way shows skill.
                (Some(series), _) => series.is_passed = is_clean && exercise.is_on_time(),
                (None, Some(topic)) => shared.progress.note_a_puzzle(topic, is_clean),
                (None, None) => {}
            }
        }
        if exercise.is_revealed() && !shared.learning.shown.contains(&id) {
            shared.learning.shown.push(id);
        }
        let attempt = &mut shared.learning.attempt;
        let result = if exercise.is_revealed() || exercise.is_refuted() {
            attempt.take().map(|_| Attempt::Missed)
        } else if exercise.is_hinting() {
            *attempt = attempt.map(|_| Attempt::Helped);
            None
        } else {
            attempt.take_if(|_| exercise.is_solved())
        };
        let rises =
            result.is_some_and(|result| keep_pace(shared, result, self.current(), &self.all));
        if !exercise.is_solved() || shared.progress.solved.contains(&id) {
            return None;
        }
        shared.learning.puzzle = None;
        if shared.learning.shown.contains(&id) {
            return Some(t!(puzzle_copied));
        }
        shared.progress.add_solved(id);
        rises.then(|| t!(puzzles_rise))
    }

    /// `None` if the one on the board stays as it is.
    pub(super) fn choose(&mut self, choice: PuzzleChoice, shared: &mut Shared) -> Option<&Puzzle> {
        use PuzzleChoice::*;
        match choice {
            Kind(kind) => (shared.learning.kind, shared.learning.run) = (kind, 0),
            Difficulty(strength) => {
                (shared.progress.difficulty, shared.learning.run) = (Some(strength), 0)
            }
            Back if self.trail.is_empty() => {
                shared.say(t!(no_previous_puzzle));
                return None;
            }
            Daily(daily) => self.daily = Some(daily),
            Back | Onwards => {}
        }
        let next = self.series.and_then(Series::next);
        self.series = next.filter(|_| matches!(choice, Onwards));
        let all = &self.all;
        let chosen = match choice {
            Daily(daily) => daily.among(all, shared.learning.day),
            Onwards => {
                let passed = [&self.trail[..], &[self.current]].concat();
                match self.series {
                    Some(series) => series.choose(all, &passed, shared),
                    None => suitable(shared, all, self.current + 1, false, &passed),
                }
            }
            Kind(_) => suitable(shared, all, 0, false, &[]),
            Difficulty(_) => suitable(shared, all, 0, true, &[]),
            Back => self.trail.pop(),
        };
        let chosen = chosen.unwrap_or(self.current);
        if !matches!(choice, Back) && chosen != self.current {
            self.trail.push(self.current);
        }
        self.set(
            chosen,
            self.series.is_none() && matches!(choice, Onwards | Kind(_) | Difficulty(_)),
            shared,
        );
        Some(self.current())
    }

    /// A puzzle that the player has picked out says nothing of what suits them, nor does a known one.
    /// One that they come back to goes on as it was.
    fn set(&mut self, place: usize, is_paced: bool, shared: &mut Shared) {
        (self.current, self.is_decided) = (place, false);
        // A series leaves the player's own choice as it was.
        if self.series.is_none() {
            shared.learning.kind = shared.learning.kind.fitting(self.current());
        }
        let Puzzle { id, challenge, .. } = self.current().clone();
        if shared.learning.puzzle != Some(id) {
            shared.learning.attempt = (is_paced && !knows(shared, id)).then_some(Attempt::Clean);
        }
        shared.learning.puzzle = Some(id).filter(|_| !knows(shared, id) && self.series.is_none());
        let caption = match self.series {
            Some(series) => t!(
                series_place,
                number = series.done + 1,
                total = series.length()
            ),
            None => self.caption(&shared.progress.solved, shared.learning.day),
        };
        let title = t!(full_stop, clause = caption);
        shared.say(sentences!(title, words::task(&challenge)));
    }
}

impl Daily {
    /// The index of that day's.
    pub(in crate::store) fn among(self, all: &[Puzzle], day: u32) -> Option<usize> {
        let suits = |puzzle: &Puzzle| {
            let is_short = puzzle.grade() <= Grade::WinInThree;
            PuzzleKind::Mixed.includes(puzzle)
                && match self {
                    Self::Easy => is_short && puzzle.difficulty < Strength::CLUB,
                    Self::Hard => !is_short && puzzle.difficulty >= Strength::EXPERT,
                }
        };
        let pool: Vec<usize> = (0..all.len()).filter(|&place| suits(&all[place])).collect();
        of_the_day(&pool, day).copied()
    }
}
