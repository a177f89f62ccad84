//! Phrases that hints, rulings and reviews share.

use crate::{
    engine::Attack,
    rules::{Direction, Stone, count},
};

pub(super) fn moves(number: u8) -> String {
    count(number.into(), "move")
}

pub(super) const fn by(attack: Attack) -> &'static str {
    match attack {
        Attack::Fours => "by fours",
        Attack::Threats => "by fours and threes",
    }
}

pub(super) const fn along(direction: Direction) -> &'static str {
    match direction {
        Direction::Row => "along a row",
        Direction::Column => "down a column",
        Direction::Falling | Direction::Rising => "on a diagonal",
    }
}

/// All that a fruitless search proves.
pub(super) fn no_win(side: Stone, attack: Attack, depth: u8) -> String {
    format!("{side} has no win {} within {}", by(attack), moves(depth))
}
