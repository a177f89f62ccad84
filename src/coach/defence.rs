//! Whether a move that holds really defends. The solver finds only attacks that keep up a threat,
//! so the search is asked about slower ones.

use super::{
    assessment::HOPELESS,
    prover::{FULL_PROOF, Prover},
};
use crate::{
    engine::SolverResult,
    rules::{Game, Point},
};

pub(super) const NODES: u64 = 150_000;

/// Whether the search thinks that the opponent wins after `defence`.
pub(super) fn looks_lost(prover: &mut Prover, game: &Game, defence: Point) -> bool {
    (prover.weigh(game, defence, NODES)).is_some_and(|it| it.chance <= HOPELESS)
}

/// The search's own choice, if it holds and is playable.
pub(super) fn best_defence(prover: &mut Prover, game: &Game) -> Option<Point> {
    let report = prover.search(game, NODES)?;
    let after = game.followed_by(&[report.best]).ok()?;
    let is_playable = report.score?.percent(game.rule()) > HOPELESS
        && prover.win(&after, FULL_PROOF) == SolverResult::NoWin
        && !looks_lost(prover, game, report.best);
    is_playable.then_some(report.best)
}
