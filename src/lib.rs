//! Five in a row. `docs/developing/architecture.md` says what each part may touch.
//!
//! The library exists for this package's own programs and tests.

pub mod coach;
pub mod engine;
pub mod job;
pub mod print;
pub mod records;
pub mod rules;
pub mod store;
mod text;
pub mod words;

#[cfg(feature = "page")]
mod components;
#[cfg(feature = "lab")]
pub mod lab;
#[cfg(feature = "piskvork")]
pub mod piskvork;
#[cfg(feature = "prerender")]
pub mod prerender;
#[cfg(any(feature = "page", feature = "worker"))]
mod worker;

#[cfg(feature = "app")]
pub use components::hydrate;
#[cfg(feature = "worker")]
pub use worker::start_worker;
