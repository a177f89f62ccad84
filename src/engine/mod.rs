//! The computer player. It does no I/O: its clock and seed are passed in.

mod level;
mod light;
mod shape;

pub use level::Level;
pub use light::light_move;
