//! The shapes that demand an answer: fours and open threes.

use std::fmt;

use super::{Board, Direction, Point, Stone, board::FIVE, list};

/// Ordered from the most urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// Two points make five, so one block is not enough.
    OpenFour,
    /// One point makes five.
    Four,
    /// One more stone makes an open four.
    OpenThree,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub side: Stone,
    pub kind: ThreatKind,
    pub direction: Direction,
    /// The stones that make the shape, along the line.
    pub stones: Vec<Point>,
    /// Where a four becomes five, or an open three an open four.
    pub points: Vec<Point>,
}

impl Board {
    /// Both sides' fours and open threes, the most urgent first.
    pub fn threats(&self) -> Vec<Threat> {
        let mut found = Vec::new();
        for direction in Direction::ALL {
            for start in Point::all().filter(|point| point.step(direction, -1).is_none()) {
                let line: Vec<Point> = start.line(direction).collect();
                for side in Stone::BOTH {
                    found.extend(self.threats_along(&line, direction, side));
                }
            }
        }
        [
            ThreatKind::OpenFour,
            ThreatKind::Four,
            ThreatKind::OpenThree,
        ]
        .into_iter()
        .flat_map(|kind| {
            found
                .iter()
                .filter(move |threat| threat.kind == kind)
                .cloned()
        })
        .collect()
    }

    fn threats_along(&self, line: &[Point], direction: Direction, side: Stone) -> Vec<Threat> {
        let fours = line.windows(FIVE).map(|span| (ThreatKind::Four, span));
        let threes = line
            .windows(FIVE + 1)
            .filter(|span| self[span[0]].is_none() && self[span[FIVE]].is_none())
            .map(|span| (ThreatKind::OpenThree, &span[1..FIVE]));

        let mut threats: Vec<Threat> = Vec::new();
        for (kind, span) in fours.chain(threes) {
            let Some(point) = self.only_gap(span, side) else {
                continue;
            };
            let stones: Vec<Point> = span
                .iter()
                .copied()
                .filter(|&other| other != point)
                .collect();
            if let Some(same) = threats.iter_mut().find(|threat| threat.stones == stones) {
                same.points.push(point);
                if kind == ThreatKind::Four {
                    same.kind = ThreatKind::OpenFour;
                }
            } else if !threats.iter().any(|threat| threat.covers(&stones, point)) {
                threats.push(Threat {
                    side,
                    kind,
                    direction,
                    stones,
                    points: vec![point],
                });
            }
        }
        threats
    }

    /// The one empty point of a span that `side` otherwise fills.
    fn only_gap(&self, span: &[Point], side: Stone) -> Option<Point> {
        let mut others = span
            .iter()
            .copied()
            .filter(|&point| self[point] != Some(side));
        let gap = others.next().filter(|&point| self[point].is_none())?;
        others.next().is_none().then_some(gap)
    }
}

impl Threat {
    /// Whether a player would see the other shape as part of this one.
    fn covers(&self, stones: &[Point], point: Point) -> bool {
        self.points.contains(&point) || stones.iter().all(|stone| self.stones.contains(stone))
    }
}

impl fmt::Display for ThreatKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OpenFour => "an open four",
            Self::Four => "a four",
            Self::OpenThree => "an open three",
        })
    }
}

impl fmt::Display for Threat {
    /// "Black has a four, D8 to G8: five at H8"
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has {}", self.side, self.kind)?;
        if let [first, .., last] = self.stones[..] {
            write!(f, ", {first} to {last}")?;
        }
        let next = if self.kind == ThreatKind::OpenThree {
            "open four"
        } else {
            "five"
        };
        write!(f, ": {next} at {}", list(&self.points, "or"))
    }
}
