//! The ladder: every step of strength, with the five named levels among them.
//! `docs/developing/strength.md` has the matches that placed them.

use serde::{Deserialize, Serialize};

/// One step of the ladder. A level is only a name for a step and those up to the next level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Strength(u8);

/// How a step plays. Low steps are weak by what they overlook, and never by aimless moves.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// What it sees on a turn when it does not search.
    pub alertness: Alertness,
    /// On how many turns in a hundred it searches.
    pub care: u8,
    pub nodes: u64,
}

/// On how many turns in a hundred a player sees each thing.
#[derive(Clone, Copy)]
pub(super) struct Alertness {
    /// The opponent's threes along a row or a column, and along a diagonal.
    pub straight: u8,
    pub diagonal: u8,
    pub own_forks: u8,
    pub their_forks: u8,
    /// By how many percent a point's appeal may be overrated.
    pub misjudgement: u8,
}

const fn never_searches(straight: u8, diagonal: u8, forks: [u8; 2], misjudgement: u8) -> Habits {
    Habits {
        alertness: Alertness {
            straight,
            diagonal,
            own_forks: forks[0],
            their_forks: forks[1],
            misjudgement,
        },
        care: 0,
        nodes: 0,
    }
}

const fn searches(care: u8, nodes: u64) -> Habits {
    Habits {
        care,
        nodes,
        ..never_searches(100, 100, [100, 100], 120)
    }
}

const LADDER: [Habits; 15] = [
    never_searches(60, 35, [0, 0], 200),
    never_searches(85, 65, [20, 0], 170),
    never_searches(97, 90, [45, 20], 130),
    never_searches(100, 100, [70, 40], 90),
    searches(15, 80),
    searches(46, 80),
    searches(64, 80),
    searches(85, 80),
    searches(100, 80),
    searches(100, 190),
    searches(100, 580),
    searches(100, 1_750),
    searches(100, 4_100),
    searches(100, 13_000),
    searches(100, 250_000),
];

impl Strength {
    pub const BEGINNER: Self = Self(0);
    pub const CASUAL: Self = Self(3);
    pub const CLUB: Self = Self(5);
    pub const EXPERT: Self = Self(9);
    pub const MASTER: Self = Self(14);

    /// The first step of each level.
    pub const LEVELS: [Self; 5] = [
        Self::BEGINNER,
        Self::CASUAL,
        Self::CLUB,
        Self::EXPERT,
        Self::MASTER,
    ];

    /// From the weakest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..LADDER.len() as u8).map(Self)
    }

    /// From 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::all().find(|strength| strength.number() == number)
    }

    /// The first step of a level from 1 to 5.
    pub fn from_level(level: u8) -> Option<Self> {
        Self::all().find(|strength| strength.level() == level)
    }

    /// From 1 to 5.
    pub fn level(self) -> u8 {
        Self::LEVELS.partition_point(|&first| first <= self) as u8
    }

    /// Which of its level's steps it is, from 1.
    pub(crate) fn step_in_level(self) -> u8 {
        let is_up_to_this = |other: &Self| other.level() == self.level() && *other <= self;
        Self::all().filter(is_up_to_this).count() as u8
    }

    pub(crate) fn above(self) -> Option<Self> {
        Self::from_number(self.number() + 1)
    }

    pub(crate) fn below(self) -> Option<Self> {
        Self::from_number(self.number() - 1)
    }

    /// Whether it never searches, and so needs no tables or weights.
    pub const fn is_light(self) -> bool {
        self.habits().care == 0
    }

    pub(super) const fn habits(self) -> Habits {
        LADDER[self.0 as usize]
    }
}

impl Default for Strength {
    fn default() -> Self {
        Self::CASUAL
    }
}

impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        strength.number()
    }
}

impl TryFrom<u8> for Strength {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::from_number(number).ok_or("there is no such step")
    }
}
