//! Tries to break a review's proofs, by playing them out.

use anyhow::Result;

use crate::{
    coach::{
        Reason, Review, Win, attacker_moves,
        prover::{PROOF_NODES, Prover},
    },
    records::notation::write_game,
    rules::{Game, Point, Stone},
};

const ATTACKER_NODES: u64 = 10 * PROOF_NODES;
const DEFENDER_NODES: u64 = 100_000;
/// More moves than any board has room for.
const UNLIMITED: u8 = 200;

/// How many positions the chart marks as proven, and in how many the winner failed to win, or
/// took more moves than a finding said.
pub fn audit(prover: &mut Prover, game: &Game, review: &Review) -> Result<[usize; 2]> {
    let (mut proofs, mut contradicted) = (0, 0);
    for (at, standing) in review.standings.iter().enumerate() {
        let Some(winner) = Stone::BOTH
            .into_iter()
            .find(|&side| standing.chance(side) == 100)
        else {
            continue;
        };
        let claimed = claim(review, at).map_or(UNLIMITED, Win::moves);
        let end = play_out(prover, game, at, winner, claimed)?;
        proofs += 1;
        if end.winner() != Some(winner) {
            contradicted += 1;
            let [game, end] = [game, &end].map(write_game);
            eprintln!("contradicted after move {at} of {game}: {end}");
        }
    }
    Ok([proofs, contradicted])
}

fn claim(review: &Review, at: usize) -> Option<&Win> {
    review
        .findings
        .iter()
        .find_map(|finding| match &finding.ruling.reason {
            Reason::Loses(win) if finding.number == at => Some(win),
            Reason::MissesWin(win) if finding.number == at + 1 => Some(win),
            _ => None,
        })
}

/// The solver attacks and the engine, whose search owes nothing to the solver, defends. It stops
/// if the attacker sees no win in the moves that it has `left`.
fn play_out(
    prover: &mut Prover,
    game: &Game,
    at: usize,
    winner: Stone,
    mut left: u8,
) -> Result<Game> {
    let mut position = game.after(at);
    loop {
        let next = if position.turn() != winner {
            (prover.engine.analyse(&position, DEFENDER_NODES)).map(|it| it.best)
        } else if left == 0 {
            None
        } else if let Some(proof) = prover.solver.prove(&position, winner, left, ATTACKER_NODES) {
            left = attacker_moves(&proof.line) - 1;
            Some(proof.line[0])
        } else {
            left -= 1;
            slow_move(prover, game, &position)
        };
        match next {
            Some(point) => position.play(point)?,
            None => return Ok(position),
        }
    }
}

/// A review also proves a move that was played or that the search chose, however little it threatens.
fn slow_move(prover: &mut Prover, game: &Game, position: &Game) -> Option<Point> {
    let rest = game.moves().strip_prefix(position.moves());
    let played = rest.and_then(|rest| rest.first()?.point());
    let chosen = prover.engine.analyse(position, DEFENDER_NODES)?.best;
    played.into_iter().chain([chosen]).find(|&point| {
        let after = position.followed_by(&[point]).ok();
        after.is_some_and(|after| {
            prover
                .prove(&after, position.turn(), ATTACKER_NODES)
                .is_some()
        })
    })
}
