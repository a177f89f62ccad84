//! Effects: where the widget meets timers, focus, scrolling and the browser's other services.

mod focus_rescue;
mod pan;
mod thinker;

pub use focus_rescue::use_focus_rescue;
pub use pan::use_pan;
pub use thinker::use_thinker;
