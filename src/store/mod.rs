//! Everything that the page knows, and the pure reducer that changes it.

mod action;
mod cell;
mod reducer;
mod session;
mod state;
mod words;

pub use action::Action;
pub use cell::Cell;
pub use session::{Mode, Session};
pub use state::{Announcement, Job, State, Ticket};
