//! Freestyle Gomoku on a 15x15 board, and how a player reads its lines.

mod board;
mod demand;
mod game;
mod point;
mod reading;
mod shape;
mod stone;
mod threat;

pub use board::Board;
pub(crate) use demand::Demand;
pub use game::{Game, IllegalMove, Outcome};
pub use point::{Direction, Point, PointError, SIZE};
pub use reading::LineReading;
pub(crate) use shape::{REACH, Shape, Window};
pub use stone::Stone;
pub use threat::{Threat, ThreatKind};
