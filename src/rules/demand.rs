//! What the fours on the board leave to the side to move.

use super::{Game, Point};

/// The engine has its own type for a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand<P = Point> {
    /// Make five here.
    Win(P),
    /// The opponent has five here, and no one stone stops all that it has.
    Lose(P),
    /// Only a stone here stops the opponent's five.
    Block(P),
    /// In Caro: the opponent has five on the first, and a stone on either stops it.
    Either([P; 2]),
    /// The opponent has five here, and every block is a foul.
    Forbidden(P),
    Free,
}

impl<P: Copy + PartialEq> Demand<P> {
    /// From the points where each side would make five, and the [far end](super::Board::far_end) of each of theirs.
    pub fn new(
        mut own: impl Iterator<Item = P>,
        theirs: impl Iterator<Item = P>,
        is_playable: impl Fn(P) -> bool,
        far_end: impl Fn(P) -> Option<P>,
    ) -> Self {
        if let Some(five) = own.next() {
            return Self::Win(five);
        }
        let (mut demand, mut first) = (Self::Free, None);
        for five in theirs {
            let far = far_end(five);
            let stops_it = |block: P| block == five || Some(block) == far;
            first = first.or(is_playable(five).then_some(five));
            demand = match (demand, first) {
                (Self::Free, None) => Self::Forbidden(five),
                (_, None) => demand,
                (Self::Free, _) => far.map_or(Self::Block(five), |far| Self::Either([five, far])),
                (Self::Either([a, b]), _) if stops_it(a) && stops_it(b) => demand,
                (Self::Block(block) | Self::Either([block, _] | [_, block]), _)
                    if stops_it(block) =>
                {
                    Self::Block(block)
                }
                (_, Some(first)) => Self::Lose(first),
            };
        }
        demand
    }

    #[cfg(test)]
    pub fn map<Q>(self, name: impl Fn(P) -> Q) -> Demand<Q> {
        match self {
            Self::Win(five) => Demand::Win(name(five)),
            Self::Lose(five) => Demand::Lose(name(five)),
            Self::Block(five) => Demand::Block(name(five)),
            Self::Either(blocks) => Demand::Either(blocks.map(name)),
            Self::Forbidden(five) => Demand::Forbidden(name(five)),
            Self::Free => Demand::Free,
        }
    }

    /// Where to stop a five, even if that cannot save the game. None is a foul.
    pub fn blocks(&self) -> &[P] {
        match self {
            Self::Lose(block) | Self::Block(block) => std::slice::from_ref(block),
            Self::Either(blocks) => blocks,
            Self::Win(_) | Self::Forbidden(_) | Self::Free => &[],
        }
    }

    pub fn faces_a_four(self) -> bool {
        !self.blocks().is_empty()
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
        Demand::new(
            fives(side),
            fives(side.opponent()),
            |five| board.is_playable(five, side),
            |five| board.far_end(five, side.opponent()),
        )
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
