//! Thinking that the store waits for and the worker does. Neither knows the other.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{Game, Point},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Move(Game, Level),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Point),
}
