//! The forcing moves of a position and the answers to them. Everything here is exact.

use super::{point_set::PointSet, position::Position, tables::ThreatClass};
use crate::rules::{Demand, Direction, Point, SIGHT, Shape, Stone};

impl Position {
    /// [`Game::demand`](crate::rules::Game::demand), read from the classes.
    pub fn demand(&self) -> Demand {
        let own = self.points(self.turn(), ThreatClass::Five);
        let theirs = self.points(self.turn().opponent(), ThreatClass::Five);
        if (own | theirs).is_empty() {
            return Demand::Free;
        }
        Demand::new(own.into_iter(), theirs.into_iter(), |_| true)
    }

    /// Where `side` would make a four of any kind.
    pub fn fours(&self, side: Stone) -> PointSet {
        self.points(side, ThreatClass::Four)
            | self.points(side, ThreatClass::FourThree)
            | self.points(side, ThreatClass::WinningFour)
    }

    /// Whether the side to move faces a winning four next turn.
    pub fn is_threatened(&self) -> bool {
        self.has(self.turn().opponent(), ThreatClass::WinningFour)
    }

    /// For a threatened side to move, the points that leave the opponent no winning four to make.
    pub fn defences(&self) -> PointSet {
        let attacker = self.turn().opponent();
        let threats = self.points(attacker, ThreatClass::WinningFour).into_iter();
        threats.fold(self.empty(), |defences, threat| {
            defences & self.spoilers(attacker, threat)
        })
    }

    /// The point itself, and the fives that it would offer unless there is one to spare.
    fn spoilers(&self, attacker: Stone, threat: Point) -> PointSet {
        let mut spoilers = PointSet::EMPTY;
        let mut count = 0;
        for (direction, mut gaps) in Direction::ALL.into_iter().zip(self.gaps(attacker, threat)) {
            while gaps != 0 {
                let offset = gaps.trailing_zeros() as isize - SIGHT as isize;
                if let Some(gap) = threat.step(direction, offset) {
                    spoilers.insert(gap);
                }
                count += 1;
                gaps &= gaps - 1;
            }
        }
        if count > 2 {
            spoilers = PointSet::EMPTY;
        }
        spoilers.insert(threat);
        spoilers
    }

    /// Whether neither side has room left for a five.
    pub fn is_dead(&self) -> bool {
        self.empty()
            .into_iter()
            .all(|point| Stone::BOTH.map(|side| self.shapes(side, point)) == [[Shape::Dead; 4]; 2])
    }
}
