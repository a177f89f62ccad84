//! Gomoku and Renju, and how a player reads the lines of a board.

mod board;
mod crop;
mod demand;
mod foul;
mod game;
mod head_start;
mod moves;
mod opening;
mod point;
mod reading;
mod rule;
mod shape;
mod size;
mod stone;
mod threat;
mod tree;

pub use board::Board;
pub use crop::Crop;
pub(crate) use demand::Demand;
pub use foul::{Foul, FoulKind};
pub use game::{Game, IllegalMove, Outcome, SetUpError};
pub use moves::Move;
pub use opening::{ANYWHERE, Breach, Choice, NamedOpening, Opening, Seat, Stage, System, Turn};
pub use point::{Direction, Point, PointError};
pub use reading::{Group, LineReading};
pub use rule::Rule;
pub use shape::Shape;
pub(crate) use shape::{REACH, SIGHT, Window};
pub use size::Size;
pub use stone::Stone;
pub(crate) use threat::has_a_gap;
pub use threat::{Threat, ThreatKind};
pub use tree::{Node, Tree};
