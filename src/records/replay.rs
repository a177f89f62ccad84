//! The checks that every format makes of its board and its moves.

use super::{ImportError, scan::trim};
use crate::rules::{Game, Outcome, Point, Rule, SIZE};

/// A record that names no rule is replayed under this one, which allows whatever another does.
pub(super) const UNNAMED_RULE: Rule = Rule::Standard;

/// Accepts only our board, written `15`, `15:15` or `15x15`.
pub(super) fn check_size(size: &str) -> Result<(), ImportError> {
    let size = trim(size);
    let (width, height) = size
        .split_once([':', 'x', 'X', '×'])
        .unwrap_or((size, size));
    let number = |text: &str| trim(text).parse();
    match (number(width), number(height)) {
        (Ok(SIZE), Ok(SIZE)) => Ok(()),
        (Ok(width), Ok(height)) => Err(ImportError::Size { width, height }),
        _ => Err(ImportError::UnreadableSize(size.into())),
    }
}

/// Checks a record's next move, which it spells `written`; `point` is `None` off the board.
pub(super) fn check_move(
    game: &Game,
    point: Option<Point>,
    written: &str,
) -> Result<Point, ImportError> {
    let number = next_number(game);
    let point = point.ok_or_else(|| ImportError::OffBoard(number, written.into()))?;
    match game.outcome() {
        Some(Outcome::FullBoard | Outcome::OnlyFoulsLeft) => {
            Err(ImportError::AfterDraw(number, point))
        }
        Some(Outcome::Foul(_)) => Err(ImportError::AfterFoul(number, point)),
        Some(Outcome::Five { .. }) => Err(ImportError::AfterFive(number, point)),
        None if game.board()[point].is_some() => Err(ImportError::Taken(number, point)),
        None => Ok(point),
    }
}

pub(super) fn play(
    game: &mut Game,
    point: Option<Point>,
    written: &str,
) -> Result<(), ImportError> {
    game.play(check_move(game, point, written)?).ok();
    Ok(())
}

pub(super) fn next_number(game: &Game) -> usize {
    game.moves().len() + 1
}
