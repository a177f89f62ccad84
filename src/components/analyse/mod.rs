//! Analyse: the game's side lines, the engine's best moves, the review, and setting up a position.

mod annotator;
mod best_moves;
mod buttons;
mod card;
mod chart;
mod explorer;
mod findings;
mod graph;
mod set_up_buttons;
mod set_up_head;
mod two_lines;
mod workings;

pub use annotator::Annotator;
pub use buttons::AnalyseButtons;
pub use card::AnalyseCard;
pub use findings::Findings;
pub use graph::Graph;
pub use set_up_buttons::SetUpButtons;
pub use set_up_head::SetUpHead;
pub use workings::Workings;
