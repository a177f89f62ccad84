//! Play: a game against the computer or a friend.

mod buttons;
mod head;
mod ladder_bars;
mod moves;
mod opponent;
mod status;
mod up_next;

pub use buttons::PlayButtons;
pub use head::PlayHead;
pub use ladder_bars::LadderBars;
pub use moves::PlayMoves;
pub use status::PlayStatus;
