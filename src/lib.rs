//! Five in a row. `docs/architecture.md` says what each part may touch.

pub mod engine;
pub mod records;
pub mod rules;
