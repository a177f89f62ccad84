#[path = "../common/mod.rs"]
mod common;
mod hints;
mod naive;
mod puzzles;
mod reviews;
mod rules;
mod rulings;

use gomoku::rules::{Game, Point};

/// `game` after `line`, which must be legal.
#[track_caller]
fn followed_by(game: &Game, line: &[Point]) -> Game {
    let mut later = game.clone();
    line.iter().for_each(|&point| later.play(point).unwrap());
    later
}
