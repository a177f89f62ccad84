//! Who stood better at each move of a game, and where it turned.

mod annotations;
mod summary;
mod turning_points;

use serde::{Deserialize, Serialize};

use super::{Challenge, Coach};
use crate::rules::{Game, Point, Stone};
use annotations::Annotations;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// By the number of moves played, from the start to the last position.
    pub standings: Vec<Standing>,
    /// The standings as a few sentences.
    pub summary: String,
    /// In the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Black's outlook, from 0 for a loss to 100 for a win. Only a proof reaches either end.
    pub black: u8,
    pub proven: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// The move in question, counted from 1, and who played it.
    pub number: usize,
    pub side: Stone,
    pub sentence: String,
    /// `line` starts from the game after this many of its moves.
    pub line_after: usize,
    /// A proof's moves to the end of the game, or the one move that an opinion prefers.
    pub line: Vec<Point>,
    /// What Try again asks, at an earlier move if no defence was found at this one. An opinion has
    /// none, since no answer could be proven better, and nor has a game that was never to be saved.
    pub challenge: Option<Challenge>,
}

impl Coach {
    /// `progress` is given the positions done and their total.
    pub fn review(&mut self, game: &Game, progress: &mut dyn FnMut(usize, usize)) -> Review {
        let annotations = Annotations::new(&mut self.prover, game, progress);
        let standings: Vec<Standing> = annotations.notes.iter().map(|note| note.standing).collect();
        Review {
            summary: summary::describe(game, &standings),
            turning_points: turning_points::find(&mut self.prover, game, &annotations),
            standings,
        }
    }
}
