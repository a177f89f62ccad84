//! A position with something to find in it: a puzzle, or a finding tried again.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Attack,
    records::notation::{read_game, read_moves, write_game},
    rules::{Game, Move, Point},
};

/// A move holds if the opponent then has no win by fours and threes within this many moves.
pub(crate) const HOLD_DEPTH: u8 = 6;

/// What the side to move must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// `within` counts the winner's moves, the five included. With no `attack`, any move will do.
    Win { attack: Option<Attack>, within: u8 },
    /// `refuted` is a move already proven to lose and then its refutation, or empty.
    Hold { refuted: Vec<Point> },
    /// Play a move about as good as this one.
    Match(Point),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub position: Game,
    pub goal: Goal,
    /// Both sides' moves to the end of the game, or else the one move that is asked for.
    pub solution: Vec<Point>,
}

impl Challenge {
    /// `KIND POSITION SOLUTION`, as the puzzle file and a stored mistake have it.
    pub fn read(text: &str) -> Option<Self> {
        let (kind, moves) = text.split_once(' ')?;
        let (position, line) = moves.split_once(' ')?;
        let position = read_game(position)?;
        let line = read_moves(line, position.size())?;
        let solved = position.followed_by(&line).ok()?;
        let solution = line
            .into_iter()
            .map(Move::point)
            .collect::<Option<Vec<_>>>()?;
        let is_won = !position.is_over() && solved.winner() == Some(position.turn());
        Some(match (kind, &solution[..]) {
            ("fours", _) if is_won => Self::win(position, Attack::Fours, solution),
            ("threes", _) if is_won => Self::win(position, Attack::Threats, solution),
            ("wins", _) if is_won => Self::win(position, None, solution),
            ("hold", [_]) => Self::hold(position, Vec::new(), solution),
            ("match", &[point]) => Self::matching(position, point),
            _ => return None,
        })
    }

    /// As [`Self::read`] takes it.
    pub fn text(&self) -> String {
        let kind = match self.goal {
            Goal::Win { attack, .. } => match attack {
                Some(Attack::Fours) => "fours",
                Some(Attack::Threats) => "threes",
                None => "wins",
            },
            Goal::Hold { .. } => "hold",
            Goal::Match(_) => "match",
        };
        let solution = String::from_iter(self.solution.iter().map(Point::to_string));
        let position = write_game(&self.position);
        [kind, &position, &solution.to_ascii_lowercase()].join(" ")
    }

    /// Turned or mirrored by one of [`Point::SYMMETRIES`].
    pub(crate) fn reflected(&self, symmetry: u8) -> Option<Self> {
        let reflect = |line: &[Point]| Vec::from_iter(line.iter().map(|it| it.reflected(symmetry)));
        Some(Self {
            position: self.position.reflected(symmetry)?,
            goal: match &self.goal {
                Goal::Win { .. } => self.goal.clone(),
                Goal::Hold { refuted } => Goal::Hold {
                    refuted: reflect(refuted),
                },
                Goal::Match(point) => Goal::Match(point.reflected(symmetry)),
            },
            solution: reflect(&self.solution),
        })
    }

    pub(crate) fn matching(position: Game, point: Point) -> Self {
        Self {
            position,
            goal: Goal::Match(point),
            solution: vec![point],
        }
    }

    pub(crate) fn win(
        position: Game,
        attack: impl Into<Option<Attack>>,
        solution: Vec<Point>,
    ) -> Self {
        let (attack, within) = (attack.into(), attacker_moves(&solution));
        Self {
            goal: Goal::Win { attack, within },
            position,
            solution,
        }
    }

    pub(crate) fn hold(position: Game, refuted: Vec<Point>, solution: Vec<Point>) -> Self {
        Self {
            goal: Goal::Hold { refuted },
            position,
            solution,
        }
    }
}

/// The winner's moves in a line that it starts. One that ends in a forbidden block counts the five
/// that would follow any other move.
pub(crate) fn attacker_moves(line: &[Point]) -> u8 {
    (line.len() / 2 + 1) as u8
}

/// The same in a line that the loser starts.
pub(crate) fn moves_after_defence(line: &[Point]) -> u8 {
    line.len().div_ceil(2) as u8
}
