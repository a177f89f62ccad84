//! The checks that every format makes of its board and its moves.

use super::{Fault, scan::trim};
use crate::rules::{Game, Point, SIZE};

/// Accepts only our board, written `15`, `15:15` or `15x15`.
pub(super) fn check_size(size: &str) -> Result<(), Fault> {
    let size = trim(size);
    let (width, height) = size
        .split_once([':', 'x', 'X', '×'])
        .unwrap_or((size, size));
    let number = |text: &str| trim(text).parse();
    match (number(width), number(height)) {
        (Ok(SIZE), Ok(SIZE)) => Ok(()),
        (Ok(width), Ok(height)) => Err(Fault::Size { width, height }),
        _ => Err(Fault::UnreadableSize(size.into())),
    }
}

/// Plays a record's next move, which it spells `written`; `point` is `None` off the board.
pub(super) fn play(game: &mut Game, point: Option<Point>, written: &str) -> Result<(), Fault> {
    let number = next_number(game);
    let point = point.ok_or_else(|| Fault::OffBoard(number, written.into()))?;
    game.play(point)
        .map_err(|why| Fault::Illegal(number, point, why))
}

pub(super) fn next_number(game: &Game) -> usize {
    game.moves().len() + 1
}
