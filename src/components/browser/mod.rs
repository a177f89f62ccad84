//! Where the widget meets timers, focus, storage, files and the browser's other services.

mod crash;
mod database;
pub mod dom;
mod double_click;
pub mod download;
mod file_drop;
mod focus_rescue;
mod handover;
mod help;
mod history;
mod learning;
mod library;
mod link;
mod listener;
mod live;
mod packed;
mod playback;
mod share;
mod sound;
mod storage;
mod thinker;
mod visibility;

#[cfg(feature = "app")]
pub use crash::report_panics;
pub use crash::use_crash_link;
pub use double_click::use_double_click_guard;
pub use file_drop::{load_chosen_file, use_file_drop};
pub use focus_rescue::use_focus_rescue;
pub use handover::{reload, use_handover};
pub use help::use_help;
pub use history::use_history;
pub use learning::{today, use_learning};
pub use library::use_library;
pub use link::use_link;
pub use listener::listen;
use listener::use_listener;
pub use live::use_live;
pub use playback::use_playback;
pub use share::{share, share_fragment};
pub use sound::{sample_sound, use_sound};
pub use storage::{erase_everything, use_storage};
pub use thinker::use_thinker;
pub use visibility::use_visibility;
