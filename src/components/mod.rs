//! The Yew widget: one function component a file.

mod actions;
mod app;
mod board;
mod board_art;
mod controls;
mod dom;
mod grid;
mod grid_cell;
mod handle;
mod hooks;
mod mode_switch;
mod status;

pub(crate) use app::{Root, RootProps};

/// Brings the prerendered widget to life.
#[cfg(feature = "app")]
pub fn hydrate() {
    if let Some(root) = dom::root() {
        let styles = stylist::manager::StyleManager::default();
        yew::Renderer::<Root>::with_root_and_props(root, RootProps { styles }).hydrate();
    }
}
