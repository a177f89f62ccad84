//! Proofs of forced wins. Nothing here guesses: every defence that could matter is tried.

mod estimate;
mod fours;
mod graph;
mod limits;
mod memory;
mod proof;
mod proof_number;

use serde::{Deserialize, Serialize};

pub use self::limits::{Attack, SolverLimits};
use self::{
    memory::Memory,
    proof::{OutOfBudget, ProofSearch},
    proof_number::ProofNumberSearch,
};
use super::{
    network::{Evaluator, Weights},
    position::Position,
    square::Square,
};
use crate::rules::{Game, Point, Stone};

/// A forced win that need not be the quickest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof<P = Point> {
    /// Both sides' moves to the end of the game. No defence lasts longer against this attack.
    pub line: Vec<P>,
    /// Whether the attack needs a move that is neither a four nor a three, against some defence.
    pub is_quiet: bool,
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
#[derive(Default)]
pub struct Solver {
    memory: Memory,
    /// Whether facts outlive their question, so that one asked again carries on where it stopped.
    /// What a budget suffices for then depends on earlier questions.
    pub(crate) remembers: bool,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the memory that the first question would.
    #[cfg(feature = "piskvork")]
    pub(crate) fn prepare(&mut self) {
        self.memory.reserve();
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

    /// A win for `attacker`, whoever is to move, within `depth` of its moves. This reaches far
    /// deeper than the other questions, and uses quiet moves that threaten a run of fours. It
    /// leaves out attacks that look poor, so finding nothing proves nothing.
    pub fn prove(&mut self, game: &Game, attacker: Stone, depth: u8, nodes: u64) -> Option<Proof> {
        let attack = Attack::Fours;
        let fours = self.begin(
            game,
            SolverLimits {
                attack,
                depth,
                nodes,
            },
        )?;
        let evaluator = Evaluator::new(Weights::built_in().network(game.rule()));
        let Proof { line, is_quiet } = ProofNumberSearch::new(fours, evaluator, attacker).run()?;
        Some(Proof {
            line: name(game, line),
            is_quiet,
        })
    }

    /// The stones tried for the last question.
    pub fn nodes(&self) -> u64 {
        self.memory.nodes
    }

    fn ask(
        &mut self,
        game: &Game,
        limits: SolverLimits,
        find: impl FnOnce(&mut ProofSearch) -> Result<Option<Vec<Square>>, OutOfBudget>,
    ) -> SolverResult {
        match self.begin(game, limits).map(|mut proof| find(&mut proof)) {
            Some(Ok(Some(line))) => SolverResult::Win(name(game, line)),
            Some(Ok(None)) | None => SolverResult::NoWin,
            Some(Err(OutOfBudget)) => SolverResult::OutOfBudget,
        }
    }

    /// `None` if the game is over.
    fn begin(&mut self, game: &Game, limits: SolverLimits) -> Option<ProofSearch<'_>> {
        let question = match self.remembers {
            true => 1 + 2 * game.rule() as u32 + limits.attack as u32,
            false => self.memory.question.wrapping_add(1),
        };
        self.memory.begin(question);
        (!game.is_over()).then(|| ProofSearch::new(&mut self.memory, Position::new(game), limits))
    }
}

fn name(game: &Game, line: Vec<Square>) -> Vec<Point> {
    line.iter().map(|square| square.on(game.size())).collect()
}
