//! What is round the board on every screen.

mod announcer;
mod heading;
mod hidden_entry;
mod lesson_link;
mod sentence;
mod status_area;
mod status_card;
mod top_bar;
mod typed_move;

pub use announcer::Announcer;
pub use heading::Heading;
pub use hidden_entry::HiddenEntry;
pub use lesson_link::LessonLink;
pub use sentence::Sentence;
pub use status_area::{StatusAreaProps, last_move_line, status_area};
pub use status_card::StatusCard;
pub use top_bar::TopBar;
pub use typed_move::TypedMove;
