//! The screen that a puzzle, a lesson and Try again share.

mod buttons;
mod head;
mod how_sure;
mod progress_pips;

pub use buttons::ExerciseButtons;
pub use head::ExerciseHead;
pub use how_sure::HowSure;
