//! The Yew widget: one component a file, with its styles. Each of the page's tabs has a folder
//! (`play`, `learn`, `analyse`). They share the `frame`, the `board`, the `sheets`, and the parts in
//! `exercise`, `moves` and `controls`. `browser` holds the effects and draws nothing.

mod analyse;
mod app;
mod board;
mod browser;
mod controls;
mod exercise;
mod frame;
mod handle;
mod landmarks;
mod learn;
mod moves;
mod my_games;
mod play;
mod redraw;
mod sheets;
#[cfg(feature = "app")]
mod start;
mod style;
mod watch;

#[cfg(any(feature = "app", feature = "prerender"))]
pub(crate) use app::App;
#[cfg(feature = "prerender")]
pub(crate) use board::shapes::{CELL, centre};
#[cfg(feature = "app")]
pub use start::hydrate;
#[cfg(feature = "prerender")]
pub(crate) use style::style_sheet;
