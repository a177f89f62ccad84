use serde::{Deserialize, Serialize};

use crate::rules::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Black's chance, from 0 for a loss to 100 for a win. Only a proof reaches either end.
    pub black: u8,
    pub proven: bool,
}

/// A standing, coarsely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    Even,
    Better(Stone),
    Winning(Stone),
}

impl Standing {
    /// `chance` is that of `side`.
    pub(crate) fn new(side: Stone, chance: u8, proven: bool) -> Self {
        // To turn the chance round is the same either way.
        let black = Self {
            black: chance,
            proven,
        }
        .chance(side);
        Self { black, proven }
    }

    pub const fn chance(self, side: Stone) -> u8 {
        match side {
            Stone::Black => self.black,
            Stone::White => 100_u8.saturating_sub(self.black),
        }
    }

    pub const fn outlook(self) -> Outlook {
        match self.black {
            0 => Outlook::Winning(Stone::White),
            1..35 => Outlook::Better(Stone::White),
            35..=65 => Outlook::Even,
            66..100 => Outlook::Better(Stone::Black),
            100.. => Outlook::Winning(Stone::Black),
        }
    }
}
