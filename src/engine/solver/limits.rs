use serde::{Deserialize, Serialize};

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
