//! The ways into Learn, which holds two activities: the lessons and the puzzles.

use super::{Activity, Kind, Place, Shared, Solving, State, Studying, activity::Attempt};
use crate::coach::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    /// Where the player left off.
    Lessons,
    Puzzles,
    Lesson(Topic),
    /// A lesson from a term in a sentence, with a way back to it.
    LookUp(Topic),
    /// The puzzles of a lesson.
    Practise(Topic),
    Puzzle(u32),
}

/// Where the player is in Learn. It lasts until the page is closed.
#[derive(Clone, Debug, Default)]
pub(super) struct Bookmarks {
    /// Which of the two was open last.
    pub is_on_puzzles: Option<bool>,
    /// With the number of its parts that are behind.
    pub lesson: Option<(Topic, usize)>,
    pub puzzle: Option<u32>,
    /// How that is going, for as long as it bears on the next puzzle's difficulty.
    pub attempt: Option<Attempt>,
    pub kind: Kind,
    /// The clean solves in a row, or below zero the misses.
    pub run: i8,
    /// The puzzles whose solution has been shown.
    pub shown: Vec<u32>,
}

impl LearnAction {
    /// From a link's fragment, as [`Self::fragment`] writes it.
    pub(crate) fn linked(fragment: &str) -> Option<Self> {
        match fragment.split_once('-')? {
            ("lesson", name) => Some(Topic::named(name).map_or(Self::Lessons, Self::Lesson)),
            // A chat may cut a link short, or take in the full stop after it.
            ("puzzle", id) => {
                let digits = id.split(|letter: char| !letter.is_ascii_digit()).next()?;
                Some(Self::Puzzle(digits.parse().unwrap_or_default()))
            }
            _ => None,
        }
    }

    pub(crate) fn fragment(self) -> String {
        match self {
            Self::Lesson(topic) | Self::LookUp(topic) => format!("lesson-{}", topic.name()),
            Self::Puzzle(id) => format!("puzzle-{id}"),
            Self::Lessons | Self::Puzzles | Self::Practise(_) => String::new(),
        }
    }
}

impl Shared {
    /// A newcomer starts with the lessons, and someone who has only solved puzzles with those.
    pub(super) fn open_learn(&mut self) -> Activity {
        let has_only_puzzled = self.progress.lessons.is_empty() && !self.progress.solved.is_empty();
        if self.bookmarks.is_on_puzzles.unwrap_or(has_only_puzzled) {
            Solving::load(None, self)
        } else {
            Studying::load(None, None, self)
        }
    }
}

impl State {
    /// The way back into the lesson or the puzzle that is open.
    pub(crate) fn way_in(&self) -> Option<LearnAction> {
        match &self.activity {
            Activity::Studying(studying) => Some(LearnAction::Lesson(studying.topic())),
            Activity::Solving(solving) => match &**solving {
                Solving::LoadingPuzzles(linked) => linked.map(LearnAction::Puzzle),
                Solving::Puzzles(puzzles) => Some(LearnAction::Puzzle(puzzles.current().id)),
                Solving::TurningPoint(..) => None,
            },
            _ => None,
        }
    }

    pub(super) fn learn(&mut self, action: LearnAction) {
        let next = match (action, &mut self.activity) {
            (LearnAction::Lesson(topic) | LearnAction::LookUp(topic), Activity::Studying(it)) => {
                return it.open(topic, 0, &mut self.shared);
            }
            (LearnAction::LookUp(topic), origin) => {
                Studying::load(Some(topic), Some(origin.clone()), &mut self.shared)
            }
            _ => {
                self.end_look_up();
                self.go(Place::Learn);
                let shared = &mut self.shared;
                match action {
                    LearnAction::Lessons => Studying::load(None, None, shared),
                    LearnAction::Lesson(topic) | LearnAction::LookUp(topic) => {
                        Studying::load(Some(topic), None, shared)
                    }
                    LearnAction::Puzzles => Solving::load(None, shared),
                    LearnAction::Puzzle(id) => Solving::load(Some(id), shared),
                    LearnAction::Practise(topic) => {
                        (shared.bookmarks.kind, shared.bookmarks.puzzle) =
                            (Kind::Topic(topic), None);
                        Solving::load(None, shared)
                    }
                }
            }
        };
        (self.activity, self.unconfirmed) = (next, None);
    }

    /// Gives the board back to whatever a lesson was looked up from.
    pub(super) fn end_look_up(&mut self) {
        if let Activity::Studying(studying) = &mut self.activity
            && let Some(origin) = studying.go_back(&mut self.shared)
        {
            (self.activity, self.unconfirmed) = (origin, None);
        }
    }
}
