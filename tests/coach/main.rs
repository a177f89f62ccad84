#[path = "../common/mod.rs"]
mod common;
mod hints;
mod naive;
mod puzzles;
mod reviews;
mod rulings;

use gomoku::rules::{Game, Point};

/// `game` after `line`, which must be legal.
#[track_caller]
fn followed_by(game: &Game, line: &[Point]) -> Game {
    Game::from_moves([game.moves(), line].concat()).unwrap()
}
