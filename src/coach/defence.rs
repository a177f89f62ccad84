//! Whether a move that holds really defends. The solver tries only forcing attacks, so the search
//! is asked about those that use a quiet move.

use super::prover::{FULL_PROOF, Prover};
use crate::{
    engine::{Evaluation, SolverResult},
    rules::{Game, Point},
};

const NODES: u64 = 150_000;
/// With no more chance than this, a side is as good as lost.
pub(super) const HOPELESS: f32 = 0.02;

/// The opponent's attack after `defence`, if the search thinks that it wins.
pub(super) fn longer_attack(prover: &mut Prover, game: &Game, defence: Point) -> Option<Point> {
    let Evaluation { best, chance } = prover.analyse(&game.followed_by(&[defence]).ok()?, NODES)?;
    (1.0 - chance <= HOPELESS).then_some(best)
}

/// The search's own choice, if it holds and is playable.
pub(super) fn best_defence(prover: &mut Prover, game: &Game) -> Option<Point> {
    let Evaluation { best, chance } = prover.analyse(game, NODES)?;
    let after = game.followed_by(&[best]).ok()?;
    let is_playable = chance > HOPELESS
        && prover.win(&after, FULL_PROOF) == SolverResult::NoWin
        && longer_attack(prover, game, best).is_none();
    is_playable.then_some(best)
}

/// `held`, which holds, or else a better move. `None` if every defence looks lost.
pub(super) fn playable_defence(prover: &mut Prover, game: &Game, held: Point) -> Option<Point> {
    match longer_attack(prover, game, held) {
        None => Some(held),
        Some(_) => best_defence(prover, game),
    }
}
