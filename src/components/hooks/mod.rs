//! Effects: where the widget meets timers, focus, scrolling and the browser's other services.

mod file_drop;
mod focus_rescue;
mod lesson;
mod link;
mod live;
mod memory;
mod pan;
mod thinker;

pub use file_drop::{load_file, load_record, use_file_drop};
pub use focus_rescue::use_focus_rescue;
pub use lesson::use_lesson;
pub use link::{link_to, use_link};
pub use live::use_live;
pub use memory::{set_remember, use_memory};
pub use pan::{show_board, use_pan};
pub use thinker::use_thinker;
