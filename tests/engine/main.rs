//! The engine, through its public interface.

mod exhaustive;
mod ladder;
mod levels;
mod light;
mod openings;
mod proof_number;
mod solver;
mod support;
