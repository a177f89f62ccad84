//! Chances and proofs in words.

use crate::{
    coach::{Candidate, Prospect, Standing},
    rules::{Point, Stone},
    text::t,
};

impl Candidate {
    pub fn line(&self) -> Vec<Point> {
        [&[self.point], &self.rest[..]].concat()
    }

    /// "H8 (62%)"
    pub fn words(&self) -> String {
        t!(
            candidate,
            point = self.point,
            prospect = self.prospect.words()
        )
    }
}

impl Prospect {
    /// "wins in 7"
    pub fn words(self) -> String {
        match self {
            Self::WinsIn(count) => t!(prospect_wins, count),
            Self::Chance(number) => t!(prospect_chance, number),
            Self::LosesIn(count) => t!(prospect_loses, count),
        }
    }

    /// If it is the best that `side` has. A loss shows nothing, as unlisted moves may hold.
    pub(super) fn standing(self, side: Stone) -> Option<Standing> {
        let (own, proven) = match self {
            Self::WinsIn(_) => (100, true),
            Self::Chance(percent) => (percent.min(100), false),
            Self::LosesIn(_) => return None,
        };
        let black = if side == Stone::Black { own } else { 100 - own };
        Some(Standing { black, proven })
    }
}

impl Standing {
    /// "Black looks better."
    pub(crate) fn words(self) -> String {
        let outlook = match (self.proven, self.black) {
            (true, 0) => "white-wins",
            (true, 100) => "black-wins",
            (true, _) => "draw",
            (false, ..35) => "white-better",
            (false, 66..) => "black-better",
            (false, _) => "even",
        };
        t!(standing, outlook)
    }
}
