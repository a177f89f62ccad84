//! How a game gets its first stones, and in Swap2 who gets which colour.

use crate::rules::Stone;

/// The stones of an even opening, and of Swap2's first step.
pub(in crate::store) const OPENING_STONES: usize = 3;

/// How new games begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Empty,
    /// From three stones that favour neither side.
    Even,
    Swap2 {
        computer_opens: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Stone),
    AddTwo,
}

/// Swap2's two players, who have no colours yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// An even opening's stones.
    Dealing,
    /// Swap2's stones, of both colours.
    Placing(Seat),
    Choosing(Seat),
    /// Moves. After Swap2, with the first player's colour.
    Playing(Option<Stone>),
}

impl Start {
    /// After so many moves, and these of Swap2's choices.
    pub(super) fn stage(self, moves: usize, choices: &[Choice]) -> Stage {
        match (self, choices) {
            (Self::Even, _) if moves < OPENING_STONES => Stage::Dealing,
            (Self::Empty | Self::Even, _) => Stage::Playing(None),
            (_, []) if moves < OPENING_STONES => Stage::Placing(Seat::First),
            (_, []) => Stage::Choosing(Seat::Second),
            (_, [Choice::Take(side), ..]) => Stage::Playing(Some(side.opponent())),
            (_, [_, Choice::Take(side), ..]) => Stage::Playing(Some(*side)),
            _ if moves < OPENING_STONES + 2 => Stage::Placing(Seat::Second),
            _ => Stage::Choosing(Seat::First),
        }
    }

    pub(super) fn computer_seat(self) -> Seat {
        match self {
            Self::Swap2 {
                computer_opens: true,
            } => Seat::First,
            _ => Seat::Second,
        }
    }
}

impl Stage {
    pub fn choices(self) -> &'static [Choice] {
        use {Choice::*, Stone::*};
        match self {
            Self::Choosing(Seat::Second) => &[Take(Black), Take(White), AddTwo],
            Self::Choosing(Seat::First) => &[Take(Black), Take(White)],
            _ => &[],
        }
    }
}
