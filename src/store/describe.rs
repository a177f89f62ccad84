//! A position in words, for the status line and for screen readers.

use std::fmt::Display;

use super::Session;
use crate::{
    rules::{Direction, Game, Point, Stone},
    text::{all_of, sentences, t},
};

/// The result, or else whose turn it is.
pub(super) fn standing(game: &Game) -> String {
    game.outcome()
        .map_or_else(|| t!(side_to_play, side = game.turn()), ToString::to_string)
}

/// "Black H8.", and the result if that ended the game.
pub(super) fn last_move(game: &Game) -> String {
    let Some((side, point)) = game.turns().last() else {
        return t!(no_moves);
    };
    sentences(
        [t!(played, side, point)]
            .into_iter()
            .chain(game.outcome().map(sentence)),
    )
}

/// Where a step through the game has led.
pub(super) fn step(session: &Session) -> String {
    let (total, played) = (session.game().moves().len(), last_move(session.position()));
    match session.moves_shown() {
        0 if session.game().is_set_up() => t!(starting_position),
        0 => t!(empty_board),
        number => t!(stepped_to, number, total, played),
    }
}

pub(super) fn stones(game: &Game, side: Stone) -> String {
    let points: Vec<Point> = game.board().stones(side).collect();
    match points.len() {
        0 => t!(no_stones, side),
        count => t!(stones, side, count, points = all_of(&points)),
    }
}

pub(super) fn lines(game: &Game, point: Point) -> String {
    let readings =
        Direction::ALL.map(|direction| sentence(game.board().read_line(point, direction)));
    sentences([t!(lines_through, point)].into_iter().chain(readings))
}

pub(super) fn threats(game: &Game) -> String {
    if game.is_over() {
        return t!(game_is_over, status = standing(game));
    }
    let threats = game.board().threats();
    if threats.is_empty() {
        return t!(no_threats);
    }
    sentences(threats.iter().map(sentence))
}

fn sentence(clause: impl Display) -> String {
    t!(full_stop, clause)
}
