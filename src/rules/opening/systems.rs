//! The systems' tables. Each step is taken by whoever holds its colour at the time.

use serde::{Deserialize, Serialize};

use super::{
    ANYWHERE,
    Choice::{self, AddTwo, Declare, Take},
};
use crate::rules::{
    Rule,
    Stone::{self, Black, White},
};
use Step::{Choose, Deal, Keep, Offer, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    #[default]
    Empty,
    /// Three stones are dealt that favour neither side.
    Even,
    Swap2,
    Soosyrv,
    Taraguchi,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    Deal,
    /// Within so many lines of the centre.
    Place(usize),
    /// Any choice but of a colour leads on to the other steps.
    Choose(&'static [Choice], Steps),
    /// As many fifth moves as were declared.
    Offer,
    Keep,
}

type Steps = &'static [(Stone, Step)];

const SWAP: Step = Choose(&[Take(Black), Take(White)], &[]);

const SWAP2: Steps = &[
    (Black, Place(ANYWHERE)),
    (Black, Place(ANYWHERE)),
    (Black, Place(ANYWHERE)),
    (White, Choose(&[Take(Black), Take(White), AddTwo], TWO_MORE)),
];
const TWO_MORE: Steps = &[
    (White, Place(ANYWHERE)),
    (White, Place(ANYWHERE)),
    (Black, SWAP),
];

const SOOSYRV: Steps = &[
    (Black, Place(0)),
    (Black, Place(1)),
    (Black, Place(2)),
    (White, SWAP),
    (White, Place(ANYWHERE)),
    (
        White,
        Choose(UP_TO_EIGHT, &[(Black, SWAP), (Black, Offer), (White, Keep)]),
    ),
];
#[rustfmt::skip]
const UP_TO_EIGHT: &[Choice] = &[
    Declare(1), Declare(2), Declare(3), Declare(4), Declare(5), Declare(6), Declare(7), Declare(8),
];

const TARAGUCHI: Steps = &[
    (Black, Place(0)),
    (White, SWAP),
    (White, Place(1)),
    (Black, SWAP),
    (Black, Place(2)),
    (White, SWAP),
    (White, Place(3)),
    (Black, Choose(SWAP_OR_TEN, &[(Black, Offer), (White, Keep)])),
    (Black, Place(4)),
    (White, SWAP),
];
const SWAP_OR_TEN: &[Choice] = &[Take(Black), Take(White), Declare(10)];

impl System {
    pub const ALL: [Self; 5] = [
        Self::Empty,
        Self::Even,
        Self::Swap2,
        Self::Soosyrv,
        Self::Taraguchi,
    ];

    /// As saves and links have it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Even => "even",
            Self::Swap2 => "swap2",
            Self::Soosyrv => "soosyrv-8",
            Self::Taraguchi => "taraguchi-10",
        }
    }

    /// Whether the players choose their colours in it.
    pub const fn has_seats(self) -> bool {
        !matches!(self, Self::Empty | Self::Even)
    }

    /// The only rule that it is played under, if there is one.
    pub const fn rule(self) -> Option<Rule> {
        match self {
            Self::Soosyrv | Self::Taraguchi => Some(Rule::Renju),
            Self::Empty | Self::Even | Self::Swap2 => None,
        }
    }

    pub(super) const fn steps(self) -> Steps {
        match self {
            Self::Empty => &[],
            Self::Even => &[(Black, Deal); 3],
            Self::Swap2 => SWAP2,
            Self::Soosyrv => SOOSYRV,
            Self::Taraguchi => TARAGUCHI,
        }
    }
}
