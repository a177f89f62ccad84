//! The checks that every format makes of its board and its moves.

use super::{ImportError, scan::trim};
use crate::rules::{Game, IllegalMove, Move, Outcome, Rule, Size};

/// A size that is played here, written `15`, `15:15` or `15x15`.
pub(super) fn read_size(size: &str) -> Result<Size, ImportError> {
    let size = trim(size);
    let (width, height) = size
        .split_once([':', 'x', 'X', '×'])
        .unwrap_or((size, size));
    let number = |text: &str| trim(text).parse();
    match (number(width), number(height)) {
        (Ok(width), Ok(height)) => (Size::new(width).filter(|_| width == height))
            .ok_or(ImportError::Size { width, height }),
        _ => Err(ImportError::UnreadableSize(size.into())),
    }
}

/// Unless the rule has no board of that size.
pub(super) fn empty_board(rule: Rule, size: Size) -> Result<Game, ImportError> {
    let (width, height) = (size.lines(), size.lines());
    Game::empty(rule, size).ok_or(ImportError::Size { width, height })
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
        (IllegalMove::OffBoard(point), _) => {
            ImportError::OffBoard(number, point.to_string().as_str().into())
        }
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
