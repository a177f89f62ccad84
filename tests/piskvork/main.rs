//! `pbrain-gomoku`, run as a manager or a person runs it.
#![cfg(feature = "piskvork")]

mod arguments;
mod commands;
mod limits;
mod support;
mod yixin;
