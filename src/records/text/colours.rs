//! The words `black` and `white` among the moves, which must agree with the order of play.

use std::ops::Range;

use crate::{
    records::ImportError,
    rules::{Game, Stone},
};

#[derive(Default)]
pub(super) struct Colours {
    /// Each word, with how many moves come before it.
    words: Vec<(usize, Stone)>,
    /// False while all may be PlayOK's swap markers, which name a player's choice and no move.
    are_labels: bool,
}

impl Colours {
    pub fn add(&mut self, moves: usize, stone: Stone, has_colon: bool) {
        if moves == 0 && self.words == [(0, stone.opponent())] {
            // The heads of two columns.
            *self = Self::default();
        } else {
            self.are_labels |= has_colon || !(3..=5).contains(&moves);
            self.words.push((moves, stone));
        }
    }

    pub fn marks_a_swap(&self) -> bool {
        !self.are_labels && !self.words.is_empty()
    }

    /// People write a colour before its moves or after them.
    pub fn check(&self, game: &Game) -> Result<(), ImportError> {
        let (first, moves) = (game.after(0).turn(), game.moves().len());
        match self.words[..] {
            _ if !self.are_labels => Ok(()),
            // A single word says only whose turn it is.
            [(at, stone)] => all_of(first, stone, at..moves.min(at + 1)),
            [(1.., _), .., (last, _)] if last == moves => {
                let mut start = 0;
                for &(end, stone) in &self.words {
                    all_of(first, stone, start..end)?;
                    start = end;
                }
                Ok(())
            }
            _ => {
                for (index, &(start, stone)) in self.words.iter().enumerate() {
                    let end = self.words.get(index + 1).map_or(moves, |next| next.0);
                    all_of(first, stone, start..end)?;
                }
                Ok(())
            }
        }
    }
}

/// Checks that `moves`, counted from 0, are all played by `stone`.
fn all_of(first: Stone, stone: Stone, mut moves: Range<usize>) -> Result<(), ImportError> {
    let wrong = moves.find(|&index| Stone::to_move_after(first as usize + index) != stone);
    wrong.map_or(Ok(()), |index| {
        Err(ImportError::OutOfTurn(index + 1, stone))
    })
}
