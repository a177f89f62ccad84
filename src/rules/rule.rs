use serde::{Deserialize, Serialize};

use super::{Size, Stone};

/// Stones in a row that win.
pub(super) const FIVE: usize = 5;

/// What wins, and what is forbidden. A [`Board`](super::Board) carries its rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black wins by exactly five and has [fouls](super::Foul). White wins by five or more.
    Renju,
    /// Exactly five win, unless the opponent has a stone at each end. The edge closes nothing.
    Caro,
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    /// As links and saves have it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    /// Renju has only the usual board.
    pub fn allows(self, size: Size) -> bool {
        self != Self::Renju || size == Size::USUAL
    }

    /// `size`, or the usual one if that is not allowed.
    pub fn fit(self, size: Size) -> Size {
        if self.allows(size) { size } else { Size::USUAL }
    }

    /// Whether six or more in a row win for `side`.
    pub(crate) const fn overline_wins(self, side: Stone) -> bool {
        matches!(
            (self, side),
            (Self::Freestyle, _) | (Self::Renju, Stone::White)
        )
    }

    /// Whether a five that is closed at both ends wins nothing.
    pub(crate) const fn fives_can_be_closed(self) -> bool {
        matches!(self, Self::Caro)
    }

    pub(crate) const fn has_fouls(self, side: Stone) -> bool {
        matches!((self, side), (Self::Renju, Stone::Black))
    }

    pub(crate) const fn allows_passes(self) -> bool {
        matches!(self, Self::Renju)
    }

    /// By its length alone.
    pub(super) const fn wins(self, side: Stone, in_a_row: usize) -> bool {
        in_a_row == FIVE || (in_a_row > FIVE && self.overline_wins(side))
    }
}
