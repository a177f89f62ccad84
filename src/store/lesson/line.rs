use crate::rules::{Game, Point, Stone};

/// Moves that play out on the board, one at a time and numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The position at the line's end.
    end: Game,
    /// How many of its moves come before the line, and how many show so far.
    start: usize,
    shown: usize,
}

impl Line {
    pub(super) fn new(mut position: Game, moves: impl IntoIterator<Item = Point>) -> Self {
        let start = position.moves().len();
        // The coach's lines are legal; one that was not would only stop short.
        moves
            .into_iter()
            .try_for_each(|point| position.play(point))
            .ok();
        Self {
            end: position,
            start,
            shown: start + 1,
        }
    }

    pub fn start(&self) -> usize {
        self.start
    }

    pub fn is_playing(&self) -> bool {
        self.shown < self.end.moves().len()
    }

    /// "Black H8, White I9, Black G7."
    pub fn words(&self) -> String {
        let moves = self.end.moves().iter().enumerate().skip(self.start);
        let names: Vec<String> = moves
            .map(|(index, point)| format!("{} {point}", Stone::to_move_after(index)))
            .collect();
        format!("{}.", names.join(", "))
    }

    pub(super) fn shown(&self) -> Game {
        self.end.after(self.shown)
    }

    pub(super) fn advance(&mut self) {
        self.shown += 1;
    }
}
