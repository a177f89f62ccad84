use gomoku::rules::{Game, Point, Size};

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// The game in which the two sides placed these stones in turn.
pub fn game(black: &str, white: &str) -> Game {
    let mut white = white.split_whitespace();
    let moves = black
        .split_whitespace()
        .flat_map(|name| [Some(name), white.next()]);
    Game::from_moves(moves.flatten().map(point)).unwrap()
}

/// Positions with one right move, which every level must find.
pub fn only_moves() -> [(&'static str, Game, Point); 5] {
    [
        (
            "block a four although another fork is coming",
            game("c3 d4 e5 f6 j10 k10 l10", "b2 a15 c15 o1 o3 m1"),
            point("g7"),
        ),
        (
            "win rather than block",
            game("c3 d3 e3 f3 o15", "b3 k6 k7 k8 k9"),
            point("g3"),
        ),
        (
            "block a gap that makes six",
            game("e4 e5 e7 e8 e9", "a1 o1 a15 o15"),
            point("e6"),
        ),
        (
            "finish a five in the corner",
            game("b14 c13 d12 e11", "f10 h8 h9 j3"),
            point("a15"),
        ),
        (
            "block the real four, not one that wraps round the edge",
            game("n4 o4 a5 b5 h1 h2 h3 h4", "k9 m12 c10 e13 a15 o15 j14"),
            point("h5"),
        ),
    ]
}

/// A board with no five, filled but for its last `empty` moves.
pub fn nearly_full(empty: usize) -> Game {
    let (black, white): (Vec<Point>, Vec<Point>) = Size::USUAL
        .points()
        .partition(|point| (point.column() + 2 * point.row()) % 4 < 2);
    let moves = (0..Size::USUAL.area() - empty).map(|turn| [&black, &white][turn % 2][turn / 2]);
    Game::from_moves(moves).unwrap()
}
