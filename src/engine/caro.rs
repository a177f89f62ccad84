//! Caro's closed fives, read from the line keys. The tests hold this to the referee.

use super::{
    line_key::LineKey, position::Position, square::Square, square_set::SquareSet,
    tables::ThreatClass,
};
use crate::rules::{Direction, SIGHT, Shape, Stone};

impl Position {
    /// [`Board::far_end`](crate::rules::Board::far_end).
    #[inline(never)]
    pub(super) fn far_end(&self, five: Square, side: Stone) -> Option<Square> {
        let shapes = self.shapes(side, five);
        let mut lines = (0..4).filter(|&line| shapes[line] == Shape::Five);
        let line = lines.next().filter(|_| lines.next().is_none())?;
        let steps = self.tables().far_ends[self.keys(five)[line].index()][side as usize];
        self.neighbour(five, line, steps.into())
            .filter(|_| steps != 0)
    }

    /// Where the defender's stone leaves `threat` no winning four. It may do so from beyond the
    /// four's ends, so every point in sight is tried.
    pub(super) fn closers(&self, attacker: Stone, threat: Square) -> SquareSet {
        let (tables, mut closers) = (self.tables(), SquareSet::from_iter([threat]));
        let shapes = self.shapes(attacker, threat);
        for line in (0..4).filter(|&line| shapes[line] >= Shape::Four) {
            for steps in (-(SIGHT as isize)..=SIGHT as isize).filter(|&steps| steps != 0) {
                let Some(square) =
                    (self.neighbour(threat, line, steps)).filter(|&it| self.empty().contains(it))
                else {
                    continue;
                };
                let mut keys = *self.keys(threat);
                keys[line] = keys[line].plus(LineKey::term(attacker.opponent(), steps));
                if tables.class(&keys, attacker) != ThreatClass::WinningFour {
                    closers.insert(square);
                }
            }
        }
        closers
    }

    fn neighbour(&self, square: Square, line: usize, steps: isize) -> Option<Square> {
        (square.on(self.size()).step(Direction::ALL[line], steps)).map(Square::of)
    }
}
