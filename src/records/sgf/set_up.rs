//! The stones that are placed before the first move.

use super::values::area;
use crate::{
    records::ImportError,
    rules::{Board, Game, Point, Stone},
};

pub(super) struct SetUp {
    board: Board,
    pub turn: Option<Stone>,
}

impl SetUp {
    pub fn new(board: Board) -> Self {
        Self { board, turn: None }
    }

    /// Fills or clears a point, or a rectangle such as `aa:cb`.
    pub fn place(
        &mut self,
        stone: Option<Stone>,
        value: &str,
        turned: fn(Point) -> Point,
    ) -> Result<(), ImportError> {
        let size = self.board.size();
        let area = area(value, size).ok_or_else(|| ImportError::UnreadableSetUp(value.into()))?;
        for point in area.points(size).map(turned) {
            if stone.is_some_and(|stone| self.board[point] == Some(stone.opponent())) {
                return Err(ImportError::SetUpTwice(point));
            }
            self.board.set(point, stone);
        }
        Ok(())
    }

    /// Without `PL` the first move shows whose turn it is, and without either the side that is behind moves.
    pub fn game(&self, first_mover: Option<Stone>) -> Result<Game, ImportError> {
        let [black, white] = Stone::BOTH.map(|side| self.board.stones(side).count());
        let behind = Stone::BOTH[usize::from(black > white)];
        let shown = first_mover.filter(|_| black + white > 0);
        let turn = self.turn.or(shown).unwrap_or(behind);
        Game::set_up(self.board.clone(), turn).map_err(ImportError::SetUp)
    }
}

/// The value of `PL`, which old files give as a number.
pub(super) fn side(value: &str) -> Result<Stone, ImportError> {
    match value.as_bytes() {
        [b'B' | b'b' | b'1', ..] => Ok(Stone::Black),
        [b'W' | b'w' | b'2', ..] => Ok(Stone::White),
        _ => Err(ImportError::UnreadableSetUp(value.into())),
    }
}
