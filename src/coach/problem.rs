//! A challenge made of a bare position: a win if there is one, or else a defence, or else a good move.

use super::{
    Challenge,
    defence::NODES,
    prover::{DefenceResult, FULL_PROOF, PROOF_NODES, Prover},
};
use crate::{engine::SolverResult, rules::Game};

pub(super) fn pose(prover: &mut Prover, position: &Game) -> Option<Challenge> {
    let (best, game) = (prover.search(position, NODES)?.best, position.clone());
    if let Some(proof) = prover.long_win(position, position.turn(), 2 * PROOF_NODES) {
        let attack = (!proof.is_quiet).then(|| prover.narrowest_attack(position, &proof.line));
        return Some(Challenge::win(game, attack, proof.line));
    }
    if matches!(prover.threat(position, FULL_PROOF), SolverResult::Win(_))
        && let DefenceResult::Held(point) = prover.defend(position, &[best], FULL_PROOF)
    {
        return Some(Challenge::hold(game, Vec::new(), vec![point]));
    }
    Some(Challenge::matching(game, best))
}
