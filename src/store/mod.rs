//! Everything that the page knows, and the pure reducer that changes it.

mod action;
mod cell;
mod command;
mod hint;
mod history;
mod lesson;
mod memory;
mod play;
mod reducer;
mod saved;
mod session;
mod settings;
mod state;
mod words;

pub use action::Action;
pub use cell::Cell;
pub use command::{Command, SHORTCUTS, Shortcut};
pub use lesson::{Exercise, Lesson, LessonAction, Line, PuzzleChoice, Puzzles};
pub use memory::Memory;
pub use saved::{Saved, SavedError};
pub use session::{Mode, Session};
pub use settings::{Settings, Switch};
pub use state::{Announcement, Spot, State, Ticket};
