//! How far the player has come.

use super::Bookmark;
use crate::{coach::Topic, engine::Strength};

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
}

impl Progress {
    pub(super) fn beat(&mut self, step: Strength) {
        self.beaten = self.beaten.max(Some(step));
    }

    pub(super) fn place(&self, topic: Topic) -> Bookmark {
        let place = self.places.iter().find(|place| place.topic == topic);
        place.copied().unwrap_or(Bookmark::start_of(topic))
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
    }

    pub(super) fn add_solved(&mut self, id: u32) {
        if let Err(at) = self.solved.binary_search(&id) {
            self.solved.insert(at, id);
        }
    }
}
