//! What the fours on the board leave to the side to move.

use super::{Game, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    /// Make five here.
    Win(Point),
    /// The opponent has five here and elsewhere too.
    Lose(Point),
    /// The opponent has five here only.
    Block(Point),
    Free,
}

impl Demand {
    /// From the points where each side would make five.
    pub fn new(
        mut own: impl Iterator<Item = Point>,
        mut theirs: impl Iterator<Item = Point>,
    ) -> Self {
        match (own.next(), theirs.next(), theirs.next()) {
            (Some(five), ..) => Self::Win(five),
            (_, Some(five), Some(_)) => Self::Lose(five),
            (_, Some(five), None) => Self::Block(five),
            (None, None, _) => Self::Free,
        }
    }

    /// The five to stop, even if that cannot save the game.
    pub fn block(self) -> Option<Point> {
        match self {
            Self::Lose(five) | Self::Block(five) => Some(five),
            Self::Win(_) | Self::Free => None,
        }
    }
}

impl Game {
    /// A game that is over demands nothing.
    pub(crate) fn demand(&self) -> Demand {
        if self.is_over() {
            return Demand::Free;
        }
        let board = self.board();
        let fives = |side| (board.empty_points()).filter(move |&at| board.makes_five(at, side));
        Demand::new(fives(self.turn()), fives(self.turn().opponent()))
    }
}
