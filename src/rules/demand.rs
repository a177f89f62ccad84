//! What the fours on the board leave to the side to move.

use super::{Game, Point};

/// The engine has its own type for a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand<P = Point> {
    /// Make five here.
    Win(P),
    /// The opponent has five here and elsewhere too.
    Lose(P),
    /// The opponent has five here only.
    Block(P),
    /// The opponent has five here, and every block is a foul.
    Forbidden(P),
    Free,
}

impl<P: Copy> Demand<P> {
    /// From the points where each side would make five.
    pub fn new(
        mut own: impl Iterator<Item = P>,
        theirs: impl Iterator<Item = P>,
        is_playable: impl Fn(P) -> bool,
    ) -> Self {
        if let Some(five) = own.next() {
            return Self::Win(five);
        }
        theirs.fold(Self::Free, |so_far, five| {
            match (so_far, is_playable(five)) {
                (Self::Free, true) => Self::Block(five),
                (Self::Free, false) => Self::Forbidden(five),
                (Self::Forbidden(_), true) => Self::Lose(five),
                (Self::Block(first), _) => Self::Lose(first),
                _ => so_far,
            }
        })
    }

    #[cfg(test)]
    pub fn map<Q>(self, name: impl Fn(P) -> Q) -> Demand<Q> {
        match self {
            Self::Win(five) => Demand::Win(name(five)),
            Self::Lose(five) => Demand::Lose(name(five)),
            Self::Block(five) => Demand::Block(name(five)),
            Self::Forbidden(five) => Demand::Forbidden(name(five)),
            Self::Free => Demand::Free,
        }
    }

    /// The five to stop, even if that cannot save the game. It is never a foul.
    pub fn block(self) -> Option<P> {
        match self {
            Self::Lose(five) | Self::Block(five) => Some(five),
            Self::Win(_) | Self::Forbidden(_) | Self::Free => None,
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
        let side = self.turn();
        Demand::new(fives(side), fives(side.opponent()), |five| {
            board.is_playable(five, side)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Rule, Stone};

    #[test]
    fn a_block_that_is_a_foul_is_never_demanded() {
        let point = |name: &str| name.parse::<Point>().unwrap();
        // H8 makes two black threes.
        for (rule, white, demand) in [
            (Rule::Standard, "i9 j10 k11 l12", Demand::Lose(point("h8"))),
            (Rule::Renju, "i9 j10 k11 l12", Demand::Lose(point("m13"))),
            (Rule::Standard, "f6 g7 i9 j10", Demand::Block(point("h8"))),
            (Rule::Renju, "f6 g7 i9 j10", Demand::Forbidden(point("h8"))),
        ] {
            let mut board = Board::new(rule);
            for (side, names) in [(Stone::Black, "f8 g8 h6 h7"), (Stone::White, white)] {
                names
                    .split(' ')
                    .for_each(|name| board.set(point(name), Some(side)));
            }
            assert_eq!(Game::set_up(board, Stone::Black).unwrap().demand(), demand);
        }
    }
}
