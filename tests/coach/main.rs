mod causes;
#[path = "../common/mod.rs"]
mod common;
mod explanations;
mod hints;
mod naive;
mod puzzles;
mod reviews;
mod rules;
mod rulings;

use gomoku::{
    rules::{Game, Point},
    words::Explanation,
};

/// A fact as the player reads it.
fn words(fact: impl Into<Explanation>) -> String {
    fact.into().to_string()
}

/// `game` after `line`, which must be legal.
#[track_caller]
fn followed_by(game: &Game, line: &[Point]) -> Game {
    let mut later = game.clone();
    line.iter().for_each(|&point| later.play(point).unwrap());
    later
}
