//! How a forced win is won, by the name that a player gives it.

use super::{
    challenge::attacker_moves,
    formation::{Formation, FormationKind},
};
use crate::rules::{Demand, Game, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Fours,
    Threats,
    ForbiddenBlock,
}

impl Tactic {
    /// `line` is a win for the side to move.
    pub fn of(game: &Game, line: &[Point]) -> Self {
        let (Some(&first), Ok(end)) = (line.first(), game.followed_by(line)) else {
            return Self::Five;
        };
        let kind = Formation::new(game.board(), game.turn(), first).kind;
        match (attacker_moves(line), kind) {
            _ if end.foul().is_some() => Self::ForbiddenBlock,
            (1, _) => Self::Five,
            (2, FormationKind::OpenFour) => Self::OpenFour,
            (2, _) => Self::DoubleFour,
            (3, FormationKind::FourThree) => Self::FourThree,
            (3, FormationKind::TwoOpenThrees) => Self::DoubleThree,
            _ if is_all_fours(game, line) => Self::Fours,
            _ => Self::Threats,
        }
    }
}

/// Whether the defender faces a four at each of its turns.
pub(crate) fn is_all_fours(game: &Game, line: &[Point]) -> bool {
    (1..line.len()).step_by(2).all(|moves| {
        (game.followed_by(&line[..moves])).is_ok_and(|later| later.demand() != Demand::Free)
    })
}
