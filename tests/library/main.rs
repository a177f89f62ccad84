//! What is kept on the device, and how tabs and friends share it.

mod backup;
mod by_link;
#[path = "../common/mod.rs"]
mod common;
mod keeping;
mod listing;
mod migration;
mod model;
mod tabs;

use gomoku::{
    records::Format,
    rules::{Game, Size},
};

/// So many different games of two moves.
fn games(count: usize) -> impl Iterator<Item = Game> {
    let pairs = Size::USUAL
        .points()
        .flat_map(|first| Size::USUAL.points().map(move |second| [first, second]));
    pairs
        .filter_map(|pair| Game::from_moves(pair).ok())
        .take(count)
}

fn collection(games: impl Iterator<Item = Game>) -> String {
    games
        .map(|game| Format::Sgf.export(&game).unwrap())
        .collect()
}

const BLACK_WINS: &str = "h8a1i8a2j8a3k8a4l8";
