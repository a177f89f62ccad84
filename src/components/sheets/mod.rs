//! The sheets, which lie over a screen and hold all that is not in sight.

mod actions;
mod dialog;
mod game;
mod import;
mod ladder;
mod language;
mod menu;
mod settings;
mod share;
mod typing;

pub use dialog::Sheets;
