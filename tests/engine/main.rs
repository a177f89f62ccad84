//! The engine, through its public interface.

mod levels;
mod light;
mod solver;
mod support;
