//! What the coach says of Renju's fouls. Under another rule it has nothing to say.

use crate::{
    rules::{Game, Point, Stone},
    text::t,
};

/// Says so if `line`, played from `game`, ends with a block that Black may not make.
pub(crate) fn forbidden_block(game: &Game, line: &[Point]) -> Option<String> {
    let foul = game.followed_by(line).ok()?.foul()?.kind;
    Some(t!(coach_forbidden_block, foul))
}

/// A warning for Black, if it is to move and has a foul to avoid.
pub(super) fn warning(game: &Game) -> Option<String> {
    let count = game.board().fouls().count();
    (game.turn() == Stone::Black && count > 0).then(|| t!(coach_avoid_fouls, count))
}
