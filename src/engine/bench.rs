//! A fixed piece of work, to time and to compare between builds.

use super::{Engine, player::Effort};
use crate::rules::Game;

const POSITIONS: [&str; 2] = ["h8 i9 j6 g7 k9", "d4 f5 e7 g8"];

/// Searches a few positions to a fixed depth and returns the number of nodes: the search's
/// fingerprint, the same in every build.
pub fn bench() -> u64 {
    let mut engine = Engine::new();
    let games = POSITIONS.iter().filter_map(|moves| {
        Game::from_moves(moves.split(' ').filter_map(|name| name.parse().ok())).ok()
    });
    let effort = Effort {
        plies: 12,
        ..Effort::nodes(600_000)
    };
    games.map(|game| engine.study(&game, effort, 0).nodes).sum()
}
