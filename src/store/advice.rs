//! The one thing that Learn recommends, and why.

use std::fmt;

use super::{Bookmark, Progress, Shared, activity::ladder};
use crate::{coach::Topic, engine::Strength, text::t};

/// How many of the latest games speak for a lesson.
const GAMES: usize = 5;
/// How many missed puzzles do.
const MISSES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub task: Task,
    pub why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Lesson(Bookmark),
    /// A few puzzles on a lesson that is done.
    Practice(Topic),
    Mistakes,
    Game(Strength),
    /// The game that is under way.
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    InTheLastGame,
    /// In so many of the last `total`.
    InGames {
        count: usize,
        total: usize,
    },
    PuzzlesMissed(usize),
    MistakesDue(usize),
    UnderWay,
    NextInOrder,
    Placed,
    /// The player has studied what went wrong in their games.
    Studied,
    AllDone,
}

impl Advice {
    pub(super) fn of(shared: &Shared) -> Self {
        let (progress, learning) = (&shared.progress, &shared.learning);
        let lesson = |topic| Task::Lesson(progress.place(topic).within(&learning.lessons));
        let is_done = |topic| progress.lessons.contains(&topic);
        let study = |topic| match is_done(topic) {
            true => Task::Practice(topic),
            false => lesson(topic),
        };
        let (session, next) = (&shared.session, progress.next_lesson());
        let step = ladder::step_down(shared).or(ladder::step_up(shared));
        let game = match session.players().have_played && !session.is_decided() {
            true => Task::Resume,
            false => Task::Game(step.unwrap_or(shared.settings.strength)),
        };
        let due = shared.notebook.due(learning.day).len();
        // One lesson between two games is enough.
        let latest = progress.latest_tally();
        let has_studied = latest > 0 && progress.studied.contains(&latest);
        let weakness = weakness(progress).filter(|_| !has_studied);
        let misses = |topic: &Topic| progress.missed.iter().filter(|it| *it == topic).count();
        let missed = Topic::all().find(|topic| misses(topic) >= MISSES);

        let (task, why) = match (learning.placed, weakness, missed) {
            (Some(step), ..) => (Task::Game(step), Why::Placed),
            (_, Some((topic, why)), _) if !is_done(topic) || due == 0 => (study(topic), why),
            _ if due > 0 => (Task::Mistakes, Why::MistakesDue(due)),
            _ if progress.place(next).part > 0 => (lesson(next), Why::UnderWay),
            (.., Some(topic)) => (study(topic), Why::PuzzlesMissed(misses(&topic))),
            _ if has_studied => (game, Why::Studied),
            _ if is_done(next) => (game, Why::AllDone),
            _ => (lesson(next), Why::NextInOrder),
        };
        Self { task, why }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Lesson(Bookmark { topic, .. }) | Self::Practice(topic) => topic.to_string(),
            Self::Mistakes => t!(mistakes),
            Self::Resume => t!(advice_resume),
            Self::Game(name) => t!(advice_game, name),
        })
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::InTheLastGame => t!(why_last_game),
            Self::InGames { count, total } => t!(why_games, number = count, total),
            Self::PuzzlesMissed(number) => t!(why_puzzles, number),
            Self::MistakesDue(count) => t!(why_due, count),
            Self::UnderWay => t!(why_under_way),
            Self::NextInOrder => t!(why_next),
            Self::Placed => t!(why_placed),
            Self::Studied => t!(why_studied),
            Self::AllDone => t!(why_all_done),
        })
    }
}

/// The topic of most mistakes since it was last studied. Tactics count double, as they decide more games.
fn weakness(progress: &Progress) -> Option<(Topic, Why)> {
    let recent = &progress.tallies[progress.tallies.len().saturating_sub(GAMES)..];
    let (mut worst, mut most) = (None, 0);
    for topic in Topic::all().filter(|&topic| progress.is_ready_for(topic)) {
        let (mut games, mut weight) = (0, 0);
        for (age, tally) in recent.iter().rev().enumerate() {
            let count = tally
                .mistakes
                .iter()
                .filter(|it| **it == Some(topic))
                .count();
            games += usize::from(count > 0);
            if tally.number > progress.studied[topic as usize] {
                weight += count * (2 * GAMES - age) * (1 + usize::from(topic.is_a_tactic()));
            }
        }
        if weight > most {
            let is_in_the_last = recent.last()?.mistakes.contains(&Some(topic));
            let why = match games {
                1 if is_in_the_last => Why::InTheLastGame,
                count => Why::InGames {
                    count,
                    total: recent.len(),
                },
            };
            (worst, most) = (Some((topic, why)), weight);
        }
    }
    worst
}
