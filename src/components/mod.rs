//! The Yew widget. Each of the page's tabs has a folder (`play`, `learn`, `analyse`), as have the
//! `board` and the folded `panels` that they share. `browser` holds the effects and draws nothing.

mod analyse;
mod announcer;
mod app;
mod board;
mod browser;
mod controls;
mod exercise;
mod handle;
mod learn;
mod move_list;
mod navigation;
mod panels;
mod play;
mod redraw;
mod screen;
#[cfg(feature = "app")]
mod start;
mod status_area;
mod stepper;

#[cfg(any(feature = "app", feature = "prerender"))]
pub(crate) use app::{Root, RootProps};
#[cfg(feature = "prerender")]
pub(crate) use board::drawing::{CELL, centre};
#[cfg(feature = "app")]
pub use start::hydrate;
