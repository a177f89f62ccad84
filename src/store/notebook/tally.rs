//! The kinds of mistake in one game. It holds none of the moves.

use crate::{coach::Topic, rules::Stone, store::Key};

/// For a mistake that no lesson is about.
const OTHER: &str = "other";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Counts the reviews. A game's own date is when it began, or was imported.
    pub number: u32,
    pub reviewed: Reviewed,
    pub mistakes: Vec<Option<Topic>>,
}

/// What was reviewed. A game can be taken back, and end another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reviewed {
    pub game: Key,
    /// Of its last position.
    pub fingerprint: u32,
    pub side: Stone,
}

impl Tally {
    pub(in crate::store) fn text(&self) -> String {
        let Reviewed {
            fingerprint, side, ..
        } = self.reviewed;
        let mut text = format!("{} {fingerprint} {}", self.number, side.colour());
        for topic in &self.mistakes {
            text.extend([" ", topic.map_or(OTHER, Topic::name)]);
        }
        text
    }

    pub(in crate::store) fn read(game: &str, text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut next = || words.next()?.parse().ok();
        let (number, fingerprint, colour) = (next()?, next()?, words.next()?);
        Some(Self {
            number,
            reviewed: Reviewed {
                game: Key::read(game)?,
                fingerprint,
                side: Stone::BOTH.into_iter().find(|it| it.colour() == colour)?,
            },
            mistakes: words.map(Topic::named).collect(),
        })
    }
}
