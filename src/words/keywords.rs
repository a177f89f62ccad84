//! The keys by which messages select on a value.

use crate::{
    coach::{Deed, FormationKind, Severity, Tactic, Topic},
    engine::Attack,
    records::{Means, properties::Symbol},
    rules::{Direction, FoulKind, Point, Rule, Stone, ThreatKind, has_a_gap},
    text::Keyword,
};

impl Keyword for FoulKind {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        }
    }
}

impl Keyword for Rule {
    fn keyword(&self) -> &'static str {
        self.name()
    }
}

impl Keyword for Direction {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Falling => "falling",
            Self::Rising => "rising",
        }
    }
}

impl Keyword for ThreatKind {
    fn keyword(&self) -> &'static str {
        match self {
            Self::OpenFour => "open-four",
            Self::Four => "four",
            Self::OpenThree => "open-three",
        }
    }
}

/// A threat with its stones.
impl Keyword for (ThreatKind, &[Point]) {
    fn keyword(&self) -> &'static str {
        match *self {
            (ThreatKind::OpenThree, stones) if has_a_gap(stones) => "broken-three",
            (kind, _) => kind.keyword(),
        }
    }
}

impl Keyword for Stone {
    fn keyword(&self) -> &'static str {
        self.colour()
    }
}

impl Keyword for FormationKind {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour => "open-four",
            Self::Four => "four",
            Self::OpenThree => "open-three",
            Self::BrokenThree => "broken-three",
            Self::Three => "three",
            Self::OpenTwo => "open-two",
            Self::Two => "two",
            Self::Stone => "stone",
            Self::DoubleFour => "double-four",
            Self::FourThree => "four-three",
            Self::DoubleThree => "double-three",
            Self::TwoOpenTwos => "two-open-twos",
        }
    }
}

impl Keyword for Topic {
    fn keyword(&self) -> &'static str {
        self.name()
    }
}

impl Keyword for Severity {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Slip => "slip",
            Self::Mistake => "mistake",
            Self::Losing => "losing",
        }
    }
}

impl Keyword for Tactic {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Formation(kind) => kind.keyword(),
            Self::Fours => "fours",
            Self::Threats => "threats",
            Self::Quiet => "quiet",
            Self::ForbiddenBlock(_) => "forbidden-block",
        }
    }
}

impl Keyword for Option<Attack> {
    fn keyword(&self) -> &'static str {
        match self {
            Some(Attack::Fours) => "fours",
            Some(Attack::Threats) => "threats",
            None => "any",
        }
    }
}

impl Keyword for Deed {
    fn keyword(&self) -> &'static str {
        match self {
            Self::OpenFour => "open-four",
            Self::DoubleFour => "double-four",
            Self::FourThree => "four-three",
            Self::DoubleThree => "double-three",
            Self::Four => "four",
            Self::Three => "three",
            Self::Trap => "trap",
            Self::Block => "block",
            Self::Preparation => "preparation",
            Self::Defence => "defence",
        }
    }
}

impl Keyword for Means {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Unsaid => "unsaid",
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Forfeit => "forfeit",
        }
    }
}

impl Keyword for Symbol {
    fn keyword(&self) -> &'static str {
        match self {
            Self::Triangle => "triangle",
            Self::Square => "square",
            Self::Circle => "circle",
            Self::Cross => "cross",
        }
    }
}
