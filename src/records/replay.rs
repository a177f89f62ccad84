//! The checks that every format makes of its board and its moves.

use super::{ImportError, scan::trim};
use crate::rules::{Game, IllegalMove, Move, Outcome, SIZE};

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

/// Plays a record's next move, which it spells `written`, and which is `None` off the board.
pub(super) fn play(
    game: &mut Game,
    played: Option<Move>,
    written: &str,
) -> Result<(), ImportError> {
    let played = played.ok_or_else(|| ImportError::OffBoard(next_number(game), written.into()))?;
    game.play(played).map_err(|why| refusal(game, played, why))
}

/// Why `game` did not take `played`.
pub(super) fn refusal(game: &Game, played: Move, why: IllegalMove) -> ImportError {
    let number = next_number(game);
    match (why, game.outcome()) {
        (IllegalMove::Taken(point), _) => ImportError::Taken(number, point),
        (IllegalMove::Pass, _) => ImportError::Pass(number),
        (IllegalMove::GameOver, Some(Outcome::Five { .. })) => {
            ImportError::AfterFive(number, played)
        }
        (IllegalMove::GameOver, Some(Outcome::Foul(_))) => ImportError::AfterFoul(number, played),
        (IllegalMove::GameOver, _) => ImportError::AfterDraw(number, played),
    }
}

pub(super) fn next_number(game: &Game) -> usize {
    game.moves().len() + 1
}
