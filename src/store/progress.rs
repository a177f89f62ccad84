//! How far the player has come. It is stored only under Remember.

use crate::{coach::Topic, engine::Strength};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The highest step beaten without help.
    pub beaten: Option<Strength>,
    pub lessons: Vec<Topic>,
    /// The ids of the puzzles solved. Some may have been retired since.
    pub solved: Vec<u32>,
    /// The difficulty that Next puzzle aims for, once it is not the lowest.
    pub difficulty: Option<Strength>,
}

impl Progress {
    /// Nothing that either tab has achieved is lost.
    pub(super) fn merge(&mut self, before: Option<&Self>, stored: &Self) {
        self.beaten = self.beaten.max(stored.beaten);
        self.lessons = union(&stored.lessons, &self.lessons);
        self.solved = union(&stored.solved, &self.solved);
        if self.difficulty == before.and_then(|before| before.difficulty) {
            self.difficulty = stored.difficulty;
        }
    }
}

fn union<T: Copy + PartialEq>(first: &[T], second: &[T]) -> Vec<T> {
    let more = second.iter().filter(|item| !first.contains(item));
    first.iter().chain(more).copied().collect()
}
