//! Where the widget meets timers, focus, storage, files and the browser's other services.

mod crash;
mod database;
pub mod dom;
mod double_click;
pub mod download;
mod effects;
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
mod timer;
mod visibility;

#[cfg(feature = "app")]
pub use crash::report_panics;
pub use effects::use_browser;
pub use file_drop::load_chosen_file;
pub use handover::reload;
pub use learning::today;
pub use listener::listen;
use listener::on;
pub use live::use_live;
pub use share::{copy_embed, share, share_fragment};
pub use sound::sample_sound;
pub use storage::erase_everything;
pub use timer::after;
