//! The computer player. It does no I/O: its clock and seed are passed in.
//! `docs/developing/engine.md` says how the parts fit. Other parts use only what is re-exported here.

mod bench;
mod caro;
mod fouls;
mod geometry;
mod light;
mod limits;
mod line_key;
mod network;
mod opening;
mod player;
mod position;
#[cfg(test)]
mod position_tests;
mod search;
mod snapshot;
mod solver;
mod square;
mod square_set;
mod strength;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;
mod tournament;
#[cfg(feature = "lab")]
pub(crate) mod training;

pub use bench::bench;
pub use light::light_move;
pub(crate) use limits::{SearchLimits, SearchMode};
pub use opening::{Swap2Choice, even_opening};
pub use player::{Engine, Evaluation};
#[cfg(feature = "piskvork")]
pub(crate) use search::Helpers;
pub(crate) use search::{Listener, Report, Score};
#[cfg(any(test, feature = "worker", feature = "lab"))]
pub(crate) use search::{SearchMemory, ranking::Ranking};
pub use solver::{Attack, Proof, Solver, SolverLimits, SolverResult};
pub use strength::Strength;
