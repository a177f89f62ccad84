//! Where the widget meets timers, focus, storage, files and the browser's other services.

pub mod dom;
pub mod download;
mod file_drop;
mod focus_rescue;
mod link;
mod live;
mod memory;
mod playback;
mod puzzle_file;
mod thinker;

pub use file_drop::{load_file, load_record, use_file_drop};
pub use focus_rescue::use_focus_rescue;
pub use link::{link_to, use_link};
pub use live::use_live;
pub use memory::{set_remember, use_memory};
pub use playback::use_playback;
pub use puzzle_file::use_puzzle_file;
pub use thinker::use_thinker;
