//! Positions for tests. Each test file uses its own few of these.
#![allow(dead_code)]

pub mod device;

use gomoku::records::{ImportError, Source, notation::read_game};
use gomoku::rules::{Board, Game, Point, Size, Stone};

/// The game of a position text such as `h8i9`.
pub fn game(text: &str) -> Game {
    read_game(text).unwrap_or_else(|| import(text).unwrap().game)
}

/// A record's first game, and its notes as the player reads them.
#[derive(Debug)]
pub struct Imported {
    pub game: Game,
    pub note: Option<String>,
}

pub fn import(record: impl AsRef<[u8]>) -> Result<Imported, ImportError> {
    read(&Source::record(record))
}

pub fn read(source: &Source) -> Result<Imported, ImportError> {
    let collection = source.read()?;
    let notes = collection.notes.iter().map(ToString::to_string);
    Ok(Imported {
        game: collection.first_game().unwrap().clone(),
        note: notes.reduce(|first, next| format!("{first} {next}")),
    })
}

/// `None` for an anchor.
pub fn from_fragment(fragment: &str) -> Option<Result<Game, ImportError>> {
    let collection = Source::Fragment(fragment.into()).read();
    collection.map(|it| it.first_game().cloned()).transpose()
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// The points named in a list such as `h8 i9`.
pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

pub fn board(black: &str, white: &str) -> Board {
    let mut board = Board::default();
    for (names, stone) in [(black, Stone::Black), (white, Stone::White)] {
        for point in points(names) {
            board.set(point, Some(stone));
        }
    }
    board
}

/// Random moves until the game ends or has `moves` of them.
pub fn random_game(rng: &mut fastrand::Rng, moves: usize) -> Game {
    let mut order: Vec<Point> = Size::USUAL.points().collect();
    rng.shuffle(&mut order);
    let mut game = Game::default();
    for point in order.into_iter().take(moves) {
        if game.play(point).is_err() {
            break;
        }
    }
    game
}

/// A full board on which no line has more than two stones of a colour together.
pub fn drawn_game() -> Game {
    let is_black = |point: &Point| (point.column() + 2 * point.row()) % 4 < 2;
    let (black, white): (Vec<Point>, Vec<Point>) = Size::USUAL.points().partition(is_black);
    let moves = (0..Size::USUAL.area()).map(|number| [&black, &white][number % 2][number / 2]);
    Game::from_moves(moves).unwrap()
}
