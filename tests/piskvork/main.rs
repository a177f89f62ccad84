//! `pbrain-gomoku`, run as a manager or a person runs it.
#![cfg(feature = "piskvork")]

mod arguments;
mod commands;
mod limits;
#[cfg(target_os = "linux")]
mod memory;
mod support;
mod yixin;
