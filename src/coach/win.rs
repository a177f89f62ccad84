//! A forced win, and how it is won.

use serde::{Deserialize, Serialize};

use super::{
    challenge::attacker_moves,
    formation::{Formation, FormationKind},
};
use crate::rules::{Demand, FoulKind, Game, Point, Stone};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub side: Stone,
    /// Both sides' moves to the end of the game, from the winner's first.
    pub line: Vec<Point>,
    /// What the first move makes.
    pub first: Formation,
    pub tactic: Tactic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactic {
    /// The first move makes a formation that cannot be stopped.
    Formation(FormationKind),
    Fours,
    Threats,
    /// One of its moves is neither a three nor a four.
    Quiet,
    /// Black's only block of the last four is this foul.
    ForbiddenBlock(FoulKind),
}

impl Win {
    /// `line` is a win for the side to move. `None` if it is empty or cannot be played.
    pub fn of(game: &Game, line: &[Point]) -> Option<Self> {
        use FormationKind::{DoubleFour, DoubleThree, Five, FourThree, OpenFour};
        let (side, end) = (game.turn(), game.followed_by(line).ok()?);
        let first = Formation::new(game.board(), side, *line.first()?);
        let tactic = match (end.foul(), attacker_moves(line), first.kind) {
            (Some(foul), ..) => Tactic::ForbiddenBlock(foul.kind),
            (_, 1, _) => Tactic::Formation(Five),
            (_, 2, OpenFour) | (_, 3, FourThree | DoubleThree) => Tactic::Formation(first.kind),
            (_, 2, _) => Tactic::Formation(DoubleFour),
            _ if is_all_fours(game, line) => Tactic::Fours,
            _ if has_a_quiet_move(game, line) => Tactic::Quiet,
            _ => Tactic::Threats,
        };
        Some(Self {
            side,
            line: line.to_vec(),
            first,
            tactic,
        })
    }

    /// The winner's, the five included. No win is quicker than one of four or less. The words for
    /// a higher count say "at most".
    pub fn moves(&self) -> u8 {
        attacker_moves(&self.line)
    }
}

fn has_a_quiet_move(game: &Game, line: &[Point]) -> bool {
    let is_calm = |later: Game| (later.board().threats().iter()).all(|it| it.side != game.turn());
    (1..line.len())
        .step_by(2)
        .any(|moves| game.followed_by(&line[..moves]).is_ok_and(is_calm))
}

/// Whether the defender faces a four at each of its turns.
pub(crate) fn is_all_fours(game: &Game, line: &[Point]) -> bool {
    (1..line.len()).step_by(2).all(|moves| {
        (game.followed_by(&line[..moves])).is_ok_and(|later| later.demand() != Demand::Free)
    })
}
