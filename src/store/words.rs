//! The state in words, for the status line and for screen readers.

use super::{Cell, State};
use crate::rules::{Game, IllegalMove, Point, list};

impl State {
    pub fn status(&self) -> String {
        if self.session.computer_to_move() {
            "The computer is thinking".into()
        } else {
            standing(self.session.game())
        }
    }

    /// The name of the cell under the cursor.
    pub fn cursor_label(&self) -> String {
        Cell::of(&self.shown(), self.cursor).label()
    }
}

/// The result, or else whose turn it is.
pub(super) fn standing(game: &Game) -> String {
    game.outcome()
        .map_or_else(|| format!("{} to play", game.turn()), ToString::to_string)
}

/// "Black H8.", and the result if that ended the game.
pub(super) fn last_move(game: &Game) -> String {
    let Some(point) = game.last_move() else {
        return "No moves yet.".into();
    };
    let side = game.turn().opponent();
    match game.outcome() {
        Some(outcome) => format!("{side} {point}. {outcome}."),
        None => format!("{side} {point}."),
    }
}

pub(super) fn refusal(game: &Game, why: IllegalMove) -> String {
    match why {
        IllegalMove::Taken(point) => format!("{point} is taken."),
        IllegalMove::GameOver => format!("The game is over. {}.", standing(game)),
    }
}

pub(super) fn points(points: &[Point]) -> String {
    list(points, "and")
}
