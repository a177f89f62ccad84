//! The shapes that demand an answer: fours and open threes.

use serde::{Deserialize, Serialize};

use super::{Board, Direction, Point, Stone, Window};

/// Ordered from the most urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ThreatKind {
    /// Four in a row that either end makes five, so one block is not enough.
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

/// Whether three stones of one line are not side by side.
pub(crate) fn has_a_gap(stones: &[Point]) -> bool {
    let ends = stones.iter().min().zip(stones.iter().max());
    stones.len() == 3 && ends.is_some_and(|(first, last)| first.distance(*last) > 2)
}

impl Board {
    /// Both sides' fours and open threes, the most urgent first. A three is open only if
    /// its open four would be no foul.
    pub fn threats(&self) -> Vec<Threat> {
        let mut found = Vec::new();
        for direction in Direction::ALL {
            for start in self
                .points()
                .filter(|point| point.step(direction, -1).is_none())
            {
                let line: Vec<Point> = start.line(direction).collect();
                for side in Stone::BOTH {
                    found.append(&mut self.threats_along(&line, direction, side));
                }
            }
        }
        let mut threats = Vec::new();
        for kind in [
            ThreatKind::OpenFour,
            ThreatKind::Four,
            ThreatKind::OpenThree,
        ] {
            for threat in found.iter().filter(|it| it.kind == kind) {
                threats.push(threat.clone());
            }
        }
        threats
    }

    fn threats_along(&self, line: &[Point], direction: Direction, side: Stone) -> Vec<Threat> {
        let window = Window::new(self.rule(), side, line.len(), |at| Some(self[line[at]]));
        let points_of = |bits: u32| {
            let chosen = (0..line.len()).filter(|at| bits >> at & 1 == 1);
            chosen.map(|at| line[at]).collect()
        };
        let mut threats = Vec::new();
        let mut report = |kind, stones, points| {
            threats.push(Threat {
                side,
                kind,
                direction,
                stones: points_of(stones),
                points: points_of(points),
            });
        };

        // A point that makes five is named once, with the strongest shape that offers it.
        let (mut in_fours, mut fives) = (0, 0);
        for four in window.open_spans(4) {
            report(ThreatKind::OpenFour, four.stones, four.ends());
            (in_fours, fives) = (in_fours | four.stones, fives | four.ends());
        }
        for four in window.spans(4) {
            if four.gaps & fives == 0 {
                // In Caro a four with both ends free need not be open.
                let alike = window.spans(4).filter(|it| it.stones == four.stones);
                let gaps = alike.fold(0, |gaps, it| gaps | it.gaps) & !fives;
                report(ThreatKind::Four, four.stones, gaps);
                (in_fours, fives) = (in_fours | four.stones, fives | gaps);
            }
        }

        // A stone counts once on a line: the block of its four also closes its three, and its
        // two threes have a block in common.
        let mut threes = (window.open_spans(3))
            .filter(|three| three.stones & in_fours == 0)
            .filter(|three| self.is_playable(line[three.gaps.trailing_zeros() as usize], side))
            .peekable();
        while let Some(mut three) = threes.next() {
            while let Some(next) = threes.next_if(|next| next.stones & three.stones != 0) {
                three.stones |= next.stones;
                three.gaps |= next.gaps;
            }
            report(ThreatKind::OpenThree, three.stones, three.gaps);
        }
        threats
    }
}
