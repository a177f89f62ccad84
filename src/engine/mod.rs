//! The computer player. It does no I/O: its clock and seed are passed in.
//! `docs/engine.md` says how the parts fit.

mod bench;
mod level;
mod light;
pub(crate) mod line_key;
pub(crate) mod network;
pub(crate) mod player;
pub(crate) mod point_set;
pub(crate) mod position;
pub(crate) mod search;
mod solver;
pub(crate) mod tables;
pub(crate) mod tactics;

pub use bench::bench;
pub use level::Level;
pub use light::light_move;
pub use player::{Analysis, Engine};
pub use solver::{Attack, Goal, Solver, Verdict};
