//! The Yew widget: one function component a file.

mod actions;
mod app;
mod board;
mod board_art;
mod cells;
mod chart;
mod controls;
mod dom;
mod download;
mod exercise;
mod export;
mod grid;
mod handle;
mod hooks;
mod import;
mod lesson;
mod mode_switch;
mod move_list;
mod panels;
mod review;
mod settings;
#[cfg(feature = "app")]
mod start;
mod status;
mod typed_move;

#[cfg(any(feature = "app", feature = "prerender"))]
pub(crate) use app::{Root, RootProps};
#[cfg(feature = "prerender")]
pub(crate) use board_art::{CELL, centre};
#[cfg(feature = "app")]
pub use start::hydrate;
