//! The state in words, for the status line and for screen readers.

use super::{Lesson, State};
use crate::rules::{Direction, Game, Point, Stone, count, list};

impl State {
    pub fn status(&self) -> String {
        let game = self.session.game();
        if let Some(status) = self.lesson.as_ref().and_then(Lesson::status) {
            status
        } else if self.session.is_looking_back() {
            format!(
                "Move {} of {}",
                self.session.moves_shown(),
                game.moves().len()
            )
        } else if self.session.computer_to_move() {
            "The computer is thinking".into()
        } else {
            standing(game)
        }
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

pub(super) fn stones(game: &Game, side: Stone) -> String {
    let points: Vec<Point> = game.board().stones(side).collect();
    if points.is_empty() {
        return format!("{side} has no stones.");
    }
    format!(
        "{side} has {}: {}.",
        count(points.len(), "stone"),
        list(&points, "and")
    )
}

pub(super) fn lines(game: &Game, through: Point) -> String {
    let readings =
        Direction::ALL.map(|direction| game.board().read_line(through, direction).to_string());
    format!("Through {through}. {}.", readings.join(". "))
}

pub(super) fn threats(game: &Game) -> String {
    if game.is_over() {
        return format!("The game is over. {}.", standing(game));
    }
    let threats: Vec<String> = game
        .board()
        .threats()
        .iter()
        .map(ToString::to_string)
        .collect();
    if threats.is_empty() {
        return "No fours or open threes.".into();
    }
    format!("{}.", threats.join(". "))
}
