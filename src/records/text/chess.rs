//! Chess is written much as Gomoku is, and its pawns' moves read as points.

use crate::rules::Game;

/// Whether `word` is a piece's move or a capture, after moves that all fit a chessboard.
pub(super) fn follows(game: &Game, word: &str) -> bool {
    let word = word.trim_end_matches(['#', '!', '?']).as_bytes();
    let is_chess = matches!(
        word,
        [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'h', b'1'..=b'8']
            | [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'h' | b'1'..=b'8' | b'x', b'a'..=b'h', b'1'..=b'8']
            | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8']
    );
    // No pawn's first moves reach the eighth rank, where H8 is.
    is_chess
        && game
            .points()
            .iter()
            .all(|point| point.column() < 8 && (2..6).contains(&point.row()))
}
