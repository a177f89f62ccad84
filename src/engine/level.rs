use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::t;

/// How well the computer plays, from the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    #[default]
    Casual,
    Club,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Casual,
        Self::Club,
        Self::Expert,
        Self::Master,
    ];

    /// From 1 to 5.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// Whether [`light_move`](super::light_move) plays this level, with no search.
    pub const fn is_light(self) -> bool {
        matches!(self, Self::Beginner | Self::Casual)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Beginner => t!(level_beginner),
            Self::Casual => t!(level_casual),
            Self::Club => t!(level_club),
            Self::Expert => t!(level_expert),
            Self::Master => t!(level_master),
        })
    }
}
