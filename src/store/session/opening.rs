//! How a game gets its first stones, and in Swap2 who gets which colour.

use super::Seat;
use crate::{rules::Stone, text::t};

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
        /// By link, the friend does.
        computer_opens: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Stone),
    AddTwo,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// An even opening's stones.
    Dealing,
    /// An opening's stones, of both colours.
    Placing(Seat),
    Choosing(Seat, &'static [Choice]),
    /// Moves. If the colours were chosen, with the first player's.
    Playing(Option<Stone>),
}

/// An opening's stages in order, each with the stones placed in it. To take a colour ends it.
type Protocol = &'static [(Stage, usize)];

const EVEN: Protocol = &[(Stage::Dealing, OPENING_STONES)];

const SWAP2: Protocol = {
    use {Choice::*, Seat::*, Stage::*, Stone::*};
    &[
        (Placing(First), OPENING_STONES),
        (Choosing(Second, &[Take(Black), Take(White), AddTwo]), 0),
        (Placing(Second), 2),
        (Choosing(First, &[Take(Black), Take(White)]), 0),
    ]
};

impl Start {
    /// After so many moves, and these choices.
    pub(super) fn stage(self, moves: usize, choices: &[Choice]) -> Stage {
        let mut choices = choices.iter();
        for (stage, stones) in self.stages() {
            let Stage::Choosing(seat, _) = stage else {
                if moves < stones {
                    return stage;
                }
                continue;
            };
            match (choices.next(), seat) {
                (None, _) => return stage,
                (Some(&Choice::Take(side)), Seat::First) => return Stage::Playing(Some(side)),
                (Some(Choice::Take(side)), Seat::Second) => {
                    return Stage::Playing(Some(side.opponent()));
                }
                (Some(Choice::AddTwo), _) => {}
            }
        }
        Stage::Playing(None)
    }

    /// How many moves have been played when the choice with this index is made.
    pub(super) fn moves_before(self, choice: usize) -> Option<usize> {
        let mut choosing = self.stages().filter(|it| !it.0.choices().is_empty());
        Some(choosing.nth(choice)?.1)
    }

    /// Swap2, with the person in `seat`.
    pub(super) fn swap2_from(seat: Seat) -> Self {
        let computer_opens = seat == Seat::Second;
        Self::Swap2 { computer_opens }
    }

    pub(super) fn seat_of_the_person(self) -> Seat {
        [Seat::First, Seat::Second][usize::from(self == Self::swap2_from(Seat::Second))]
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Empty => t!(start_empty),
            Self::Even => t!(start_even),
            Self::Swap2 { .. } => t!(start_swap2),
        }
    }

    /// Each with the stones on the board at its end.
    fn stages(self) -> impl Iterator<Item = (Stage, usize)> {
        let protocol: Protocol = match self {
            Self::Empty => &[],
            Self::Even => EVEN,
            Self::Swap2 { .. } => SWAP2,
        };
        protocol.iter().scan(0, |placed, &(stage, stones)| {
            *placed += stones;
            Some((stage, *placed))
        })
    }
}

impl Stage {
    pub const fn choices(self) -> &'static [Choice] {
        match self {
            Self::Choosing(_, choices) => choices,
            Self::Dealing | Self::Placing(_) | Self::Playing(_) => &[],
        }
    }
}
