//! The Yew widget: one function component a file.

mod actions;
mod app;
mod board;
mod board_art;
mod chart;
mod controls;
mod dom;
mod download;
mod exercise;
mod export;
mod grid;
mod grid_cell;
mod handle;
mod hooks;
mod import;
mod lesson;
mod mode_switch;
mod move_list;
mod panels;
mod review;
mod settings;
mod status;
mod typed_move;

#[cfg(any(feature = "app", feature = "prerender"))]
pub(crate) use app::{Root, RootProps};
#[cfg(feature = "prerender")]
pub(crate) use board_art::{CELL, centre};

/// Brings the prerendered widget to life.
#[cfg(feature = "app")]
pub fn hydrate() {
    if let Some(root) = dom::root() {
        let styles = stylist::manager::StyleManager::default();
        yew::Renderer::<Root>::with_root_and_props(root, RootProps { styles }).hydrate();
    }
}
