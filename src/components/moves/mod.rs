//! Going through a game or a line, move by move.

mod move_list;
mod severity_mark;
mod stepper;

pub use move_list::MoveList;
pub use severity_mark::severity_mark;
pub use stepper::Stepper;
