//! My games, and the controls for what is kept.

mod files;
mod filters;
mod keep_games;
mod keep_offer;
mod list;
mod row;
mod sheet;
mod unsaved;
mod whose_side;

pub use keep_games::KeepGames;
pub use keep_offer::KeepOffer;
pub use sheet::MyGames;
pub use unsaved::Unsaved;
pub use whose_side::WhoseSide;
