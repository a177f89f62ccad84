//! How far the player has come.

use super::{Bookmark, Key, Tally};
use crate::{coach::Topic, engine::Strength};

/// How many games' tallies are remembered, and how many missed puzzles.
const MOST_TALLIES: usize = 20;
const MOST_MISSES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The highest step beaten without help.
    pub beaten: Option<Strength>,
    /// Those that are done.
    pub lessons: Vec<Topic>,
    /// Where each lesson that is under way was left, unless at its start.
    pub places: Vec<Bookmark>,
    /// The one that was left last, unless it was then finished.
    pub last_lesson: Option<Topic>,
    /// The ids of the puzzles solved, in order. Some may have been retired since.
    pub solved: Vec<u32>,
    /// The difficulty that Next puzzle aims for, once it is not the lowest.
    pub difficulty: Option<Strength>,
    /// Of the latest games, from the oldest.
    pub tallies: Vec<Tally>,
    /// For each topic, the number of the latest of those when it was last studied.
    pub studied: [u32; Topic::COUNT],
    /// Those of the latest puzzles missed, unless one of its kind has since been solved.
    pub missed: Vec<Topic>,
}

impl Progress {
    pub(super) fn beat(&mut self, step: Strength) {
        self.beaten = self.beaten.max(Some(step));
    }

    pub(super) fn place(&self, topic: Topic) -> Bookmark {
        let place = self.places.iter().find(|place| place.topic == topic);
        place.copied().unwrap_or(Bookmark::start_of(topic))
    }

    /// Where the player left off, or else the first that is not done and that their step has use for.
    pub(super) fn next_lesson(&self) -> Topic {
        let first = match self.step() {
            step if step >= Some(Strength::EXPERT) => Topic::Crossings,
            step if step >= Some(Strength::CLUB) => Topic::WhichEnd,
            _ => Topic::Five,
        };
        let unread = |from| {
            Topic::all()
                .skip(from)
                .find(|it| !self.lessons.contains(it))
        };
        let is_open = |&it: &Topic| self.place(it).part > 0 || !self.lessons.contains(&it);
        (self
            .last_lesson
            .filter(is_open)
            .or(unread(first as usize))
            .or(unread(0)))
        .unwrap_or(first)
    }

    /// A beginner is not sent past the basics until they are done.
    pub(super) fn is_ready_for(&self, topic: Topic) -> bool {
        topic.is_basic()
            || self.step() >= Some(Strength::CLUB)
            || self.lessons.contains(&Topic::FourThree)
    }

    fn step(&self) -> Option<Strength> {
        self.beaten.max(self.difficulty)
    }

    pub(super) fn set_place(&mut self, place: Bookmark) {
        let of = |topic| {
            if topic == place.topic {
                place
            } else {
                self.place(topic)
            }
        };
        self.places = Topic::all().map(of).filter(|it| it.part > 0).collect();
    }

    pub(super) fn add_lesson(&mut self, topic: Topic) {
        let is_done = |other: &Topic| *other == topic || self.lessons.contains(other);
        self.lessons = Topic::all().filter(is_done).collect();
    }

    pub(super) fn finish_lesson(&mut self, topic: Topic) {
        self.add_lesson(topic);
        self.set_place(Bookmark::start_of(topic));
        self.last_lesson = None;
        self.study(topic);
    }

    /// The mistakes and the misses so far no longer speak for it.
    pub(super) fn study(&mut self, topic: Topic) {
        self.studied[topic as usize] = self.latest_tally();
        self.missed.retain(|&other| other != topic);
    }

    /// In place of any other of its game.
    pub(super) fn set_tally(&mut self, tally: Tally) {
        let game = tally.reviewed.game;
        self.tallies.retain(|it| it.reviewed.game != game);
        let place = (self.tallies)
            .partition_point(|it| (it.number, it.reviewed.game) < (tally.number, game));
        self.tallies.insert(place, tally);
    }

    /// Its number, or 0.
    pub(super) fn latest_tally(&self) -> u32 {
        self.tallies.last().map_or(0, |it| it.number)
    }

    /// Whether a game is so old that its tally may have come and gone.
    pub(super) fn is_past(&self, game: Key) -> bool {
        self.tallies.len() >= MOST_TALLIES && self.tallies.iter().all(|it| game < it.reviewed.game)
    }

    pub(super) fn forget_old_tallies(&mut self) {
        self.tallies
            .drain(..self.tallies.len().saturating_sub(MOST_TALLIES));
    }

    pub(super) fn note_a_puzzle(&mut self, topic: Topic, is_clean: bool) {
        if !is_clean {
            self.missed
                .drain(..self.missed.len().saturating_sub(MOST_MISSES - 1));
            self.missed.push(topic);
        } else if let Some(place) = self.missed.iter().position(|&other| other == topic) {
            self.missed.remove(place);
        }
    }

    pub(super) fn add_solved(&mut self, id: u32) {
        if let Err(at) = self.solved.binary_search(&id) {
            self.solved.insert(at, id);
        }
    }
}
