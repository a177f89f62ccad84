//! The sheets, which lie over a screen and hold all that is not in sight.

mod actions;
mod details;
mod dialog;
mod game;
mod import;
mod ladder;
mod language;
mod menu;
mod paper;
mod settings;
mod share;
mod study;
mod typing;

pub use dialog::Sheets;
