//! A fixed piece of work, to time and to compare between builds.

use super::{Engine, SearchLimits};
use crate::rules::Game;

/// Level positions from self-play, from the opening to a crowded middle game.
const POSITIONS: [&str; 8] = [
    "k14 j14 i13 k11",
    "b6 f6 f5 f4 f8 e6",
    "n12 l12 m15 m14 j10 k12 j11 l11 l10 k10",
    "b9 b10 e10 d9 f9 g8 e8 g10 d11 e11 g9 h9 e6 e7",
    "j15 h13 h15 i12 j11 i10 i11 j9 h11 k11 h10 j12 h12 i13 l10 g13 f13 f11",
    "a14 b11 d13 c12 c14 d11 e11 e12 c10 f12 g12 d8 f10 e10 f9 d12 b12 f8 e8 g10 d9 g7 \
     e9 g9",
    "i2 h4 g3 g2 i4 h5 h6 i6 g5 i7 j7 h8 i8 h9 g9 g7 h7 f3 j9 k10 f5 g6 \
     j10 j11 g4 h3 i12 e5 f6 i10",
    "c4 d4 d3 e5 f6 c5 e3 f3 f8 d5 f5 f7 b5 e2 e4 g6 e8 g8 g7 e9 h9 f9 \
     h7 d8 c2 b1 h10 h8 g9 i11 d7 g4 a4 c6 h5 g5 g11 j8 i8 j7",
];

/// Searches a few positions to a fixed depth and returns the number of nodes: the search's
/// fingerprint, the same in every build.
pub fn bench() -> u64 {
    let mut engine = Engine::new();
    let limits = SearchLimits {
        depth: 15,
        ..SearchLimits::analysis(400_000)
    };
    let search = |moves: &str| {
        let moves = moves.split(' ').map(|name| name.parse().expect("a point"));
        let game = Game::from_moves(moves).expect("a legal game");
        let report = engine.search(&game, limits, &|| false, None);
        report.expect("an unfinished game").nodes
    };
    POSITIONS.into_iter().map(search).sum()
}
