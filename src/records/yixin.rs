//! Yixin-Board's files. Both count rows from the top, and neither names a rule.

use super::{
    GameInfo, ImportError, Record, RuleClaim,
    replay::{play, read_size},
    scan::{is_blank, trim},
};
use crate::rules::{Game, Move, Point, Size};

/// A `.sav` is only numbers: the board's two sides, how many moves, and each one's row and column.
pub(super) fn read_sav(source: &str, record: &mut Record) {
    let words = source.split(is_blank).filter(|word| !word.is_empty());
    let numbers: Result<Vec<isize>, _> = words.map(str::parse).collect();
    if let Ok([height @ 5..=32, width @ 5..=32, count @ (0..), moves @ ..]) = numbers.as_deref() {
        let game = read_size(&format!("{width}x{height}")).and_then(|size| {
            let (pairs, _) = moves.as_chunks();
            let moves = pairs.iter().map(|&[row, column]| {
                let point = size.point_from_top(column.cast_unsigned(), row.cast_unsigned());
                (point, format!("{row} {column}"))
            });
            replay(size, count.cast_unsigned(), moves)
        });
        if moves.len() > count.cast_unsigned().saturating_mul(2) {
            let (line, last) = trim(source).lines().enumerate().last().unwrap_or_default();
            return record.refuse(ImportError::Damaged {
                line: line + 1,
                at: last.into(),
            });
        }
        record.add_game(game, GameInfo::default());
    }
}

/// A `.pos` has a byte for the number of moves, and a byte for each, counted down the columns.
pub(super) fn read_pos(bytes: &[u8], record: &mut Record) {
    let Some((&count, moves)) = bytes.split_first() else {
        return;
    };
    record.has_stray_text = moves.len() > usize::from(count);
    let size = Size::USUAL;
    let moves = moves.iter().map(|&byte| {
        let index = usize::from(byte);
        (
            size.point_from_top(index / size.lines(), index % size.lines()),
            byte.to_string(),
        )
    });
    record.add_game(replay(size, count.into(), moves), GameInfo::default());
}

/// Each move comes with its spelling.
fn replay(
    size: Size,
    count: usize,
    moves: impl ExactSizeIterator<Item = (Option<Point>, String)>,
) -> Result<Game, ImportError> {
    if moves.len() < count {
        return Err(ImportError::MovesMissing {
            stated: count,
            found: moves.len(),
        });
    }
    let mut game = Game::sized(RuleClaim::Silent.for_replay(), size);
    for (point, written) in moves.take(count) {
        play(&mut game, point.map(Move::Point), &written)?;
    }
    Ok(game)
}
