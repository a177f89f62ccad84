//! A position in words, for the status line and for screen readers.

use std::fmt::Display;

use crate::{
    records::properties::signs,
    rules::{Direction, Foul, Game, Move, Point, Stone, Tree},
    text::{all_of, clauses, commas, join, sentences, t},
};

/// The result, or else whose turn it is.
pub(super) fn standing(game: &Game) -> String {
    game.outcome()
        .map_or_else(|| t!(side_to_play, side = game.turn()), ToString::to_string)
}

/// "Black H8.", and the result if that ended the game.
pub(super) fn last_move(game: &Game) -> String {
    let played = match game.turns().last() {
        Some((side, Move::Point(point))) => t!(played, side, point),
        Some((side, Move::Pass)) => t!(side_passes, side),
        None => return t!(no_moves),
    };
    sentences!(played, foul(game), game.outcome().map(sentence))
}

/// The foul that ended the game, if one did.
pub(super) fn foul(game: &Game) -> Option<String> {
    Some(t!(
        lost_by_foul,
        point = game.last_point()?,
        foul = game.foul()?.kind
    ))
}

/// The points that Black may not play, if there are any.
pub(super) fn fouls(game: &Game) -> Option<String> {
    let points = Vec::from_iter(game.board().fouls().map(|(point, _)| point));
    (!points.is_empty() && !game.is_over()).then(|| t!(forbidden_points, points = all_of(&points)))
}

/// Why Black may not play `point`.
pub(super) fn forbidden(point: Point, foul: &Foul) -> String {
    let span =
        |stones: &Vec<Point>| Some(t!(from_to, first = stones.first()?, last = stones.last()?));
    let spans: Vec<String> = foul.shapes.iter().filter_map(span).collect();
    t!(forbidden, point, foul = foul.kind, list = all_of(&spans))
}

/// "Black H8, White I9", from the move after the first `skipped`.
pub(super) fn moves(game: &Game, skipped: usize) -> String {
    commas(
        game.turns()
            .skip(skipped)
            .map(|(side, point)| t!(move_by, side, point)),
    )
}

/// The record's labels and marks on the position shown, if it has any.
pub(super) fn markup(tree: &Tree) -> Option<String> {
    let signs = signs(tree, tree.cursor()).into_iter();
    let signs = signs.map(|(point, sign)| clauses([point.to_string(), sign.to_string()]));
    let list = join(signs, |first, next| t!(join_semicolon, first, next));
    (!list.is_empty()).then(|| t!(marks_said, list))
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
    sentences!(t!(lines_through, point), sentences(readings))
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
