//! Proofs of forced wins. Nothing here guesses: every defence that could matter is tried.

mod proof;

use serde::{Deserialize, Serialize};

use self::proof::{OutOfBudget, ProofSearch};
use super::position::Position;
use crate::rules::{Game, Point};

/// The moves that the attacker may use, besides blocking the defender's fours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    /// Fours only (VCF).
    Fours,
    /// Fours, and moves that threaten an open four or a double four (VCT).
    Threats,
}

/// What to look for, and how hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverLimits {
    pub attack: Attack,
    /// The most moves that the attacker may make, the five and any blocks included. A four whose
    /// block is a foul counts as an open four does: as two moves, with the five that it threatens.
    pub depth: u8,
    /// The most stones that the solver may try.
    pub nodes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverResult {
    /// Both sides' moves to the end of the game: the quickest attack against the longest defence.
    /// The last is the five or, if Black may not block White's four, that foul.
    Win(Vec<Point>),
    /// There is no such win within the depth.
    NoWin,
    OutOfBudget,
}

/// Finds forced wins. An answer never depends on earlier questions, and a game that is over
/// has no win left to find.
///
/// ```
/// use gomoku::{engine::{Attack, SolverLimits, Solver, SolverResult}, rules::Game};
/// let moves = ["h8", "a1", "i8", "a3", "j8", "a5"].map(|name| name.parse().unwrap());
/// let limits = SolverLimits { attack: Attack::Fours, depth: 2, nodes: 1000 };
/// let result = Solver::new().win(&Game::from_moves(moves).unwrap(), limits);
/// assert!(matches!(result, SolverResult::Win(line) if line.len() == 3));
/// ```
pub struct Solver {
    facts: Vec<Fact>,
    /// Marks the facts of the present question, so that the table needs no clearing.
    question: u32,
    /// Whether facts outlive their question, so that one asked again carries on where it stopped.
    /// What a budget suffices for then depends on earlier questions.
    pub(crate) remembers: bool,
    nodes: u64,
}

/// What is known of a position in which the attacker is to move.
#[derive(Clone, Copy, Default)]
struct Fact {
    hash: u64,
    question: u32,
    fails_within: u8,
    /// A winning move, and the depth within which it wins.
    win: Option<(Point, u8)>,
}

const FACTS: usize = 1 << 18;

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    pub fn new() -> Self {
        Self {
            facts: vec![Fact::default(); FACTS],
            question: 0,
            remembers: false,
            nodes: 0,
        }
    }

    /// Whether the side to move wins by force. The line starts with its move.
    pub fn win(&mut self, game: &Game, limits: SolverLimits) -> SolverResult {
        self.ask(game, limits, |proof| proof.attack_line(limits.depth))
    }

    /// Whether the side that has just moved wins by force, its move having been part of the
    /// attack. The line starts with the defence; the depth counts only the moves still to come.
    pub fn loss(&mut self, game: &Game, limits: SolverLimits) -> SolverResult {
        self.ask(game, limits, |proof| proof.defence_line(limits.depth))
    }

    /// Whether the side that has just moved would win by force if it could move again.
    pub fn threat(&mut self, game: &Game, limits: SolverLimits) -> SolverResult {
        self.ask(game, limits, |proof| proof.threat_line(limits.depth))
    }

    /// The stones tried for the last question.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn ask(
        &mut self,
        game: &Game,
        limits: SolverLimits,
        find: impl FnOnce(&mut ProofSearch) -> Result<Option<Vec<Point>>, OutOfBudget>,
    ) -> SolverResult {
        self.question = match self.remembers {
            true => 1 + 2 * game.rule() as u32 + limits.attack as u32,
            false => self.question.wrapping_add(1),
        };
        self.nodes = 0;
        if game.is_over() {
            return SolverResult::NoWin;
        }
        let mut proof = ProofSearch::new(self, Position::new(game), limits);
        match find(&mut proof) {
            Ok(Some(line)) => SolverResult::Win(line),
            Ok(None) => SolverResult::NoWin,
            Err(OutOfBudget) => SolverResult::OutOfBudget,
        }
    }
}
