//! The engine, through its public interface.

mod light;
mod support;
