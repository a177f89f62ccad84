//! The searching behind a ruling.

use super::{
    Goal, Reason, Win,
    challenge::moves_after_defence,
    defence::{best_defence, longer_attack},
    prover::{DefenceResult, PROOF_NODES, Prover, ProverLimits},
};
use crate::{
    engine::{Attack, SolverResult},
    rules::{Demand, Game, Point},
};

const NODES: u64 = 1_000_000;

pub(super) fn judge(prover: &mut Prover, position: &Game, goal: Goal, attempt: Point) -> Reason {
    let after = match position.followed_by(&[attempt]) {
        Ok(after) => after,
        Err(illegal) => return Reason::Illegal(illegal),
    };
    if let Some(foul) = after.foul() {
        return Reason::Foul(foul.kind);
    }
    if let Demand::Forbidden(block) = after.demand()
        && let Some(foul) = after.board().foul(block)
    {
        let foul = foul.kind;
        return Reason::ForbiddenBlock { block, foul };
    }
    match goal {
        _ if after.winner().is_some() => Reason::Five,
        Goal::Win { .. } if after.is_over() => Reason::Draws,
        Goal::Win { attack, within } => {
            judge_attack(prover, &after, attack, within).unwrap_or(Reason::WinUnproven)
        }
        Goal::Hold { refuted } => match refuted.split_first() {
            Some((&known, line)) if known == attempt && is_refutation(&after, line) => {
                loses(&after, line)
            }
            _ => judge_defence(prover, position, &after, attempt),
        }
        .unwrap_or(Reason::HoldUnproven),
    }
}

/// `None` if nothing is proven.
fn judge_attack(prover: &mut Prover, after: &Game, attack: Attack, asked: u8) -> Option<Reason> {
    let exact = ProverLimits {
        attack,
        depth: asked.saturating_sub(1).max(1),
        nodes: NODES,
        extra_nodes: 0,
    };
    let mut defence = prover.defend(after, &[], exact);
    if !matches!(defence, DefenceResult::Lost(_)) {
        if let SolverResult::Win(line) = prover.win(after, ProverLimits::hold(PROOF_NODES, 0)) {
            return loses(after, &line);
        }
        // A slower win is a win too.
        let generous = ProverLimits {
            extra_nodes: PROOF_NODES,
            ..exact
        };
        let second_try = prover.defend(after, &[], generous);
        if !matches!(second_try, DefenceResult::Unknown(_)) {
            defence = second_try;
        }
    }
    match defence {
        DefenceResult::Lost(line) => {
            let (&reply, rest) = line.split_first()?;
            let answered = after.followed_by(&[reply]).ok()?;
            let attack = match attack {
                Attack::Fours => prover.narrowest_attack(&answered, rest),
                Attack::Threats => attack,
            };
            let within = moves_after_defence(&line);
            Some(Reason::Wins {
                reply,
                attack,
                within,
                is_slower: within >= asked,
            })
        }
        DefenceResult::Held(reply) => Some(Reason::Escapes { reply }),
        DefenceResult::Unknown(_) => None,
    }
}

/// `None` if nothing is proven.
fn judge_defence(
    prover: &mut Prover,
    position: &Game,
    after: &Game,
    attempt: Point,
) -> Option<Reason> {
    let limits = ProverLimits::hold(NODES, PROOF_NODES);
    match prover.win(after, limits) {
        SolverResult::Win(line) => return loses(after, &line),
        SolverResult::OutOfBudget => return None,
        SolverResult::NoWin => {}
    }
    if let Demand::Block(reply) = after.demand()
        && prover.threat(&after.followed_by(&[reply]).ok()?, limits) != SolverResult::NoWin
    {
        return Some(Reason::GainsTime { reply });
    }
    Some(match longer_attack(prover, position, attempt) {
        Some(reply) if best_defence(prover, position).is_some() => Reason::LooksLost { reply },
        Some(_) => Reason::Resists,
        None => Reason::Holds,
    })
}

/// Whether `line` can be played and wins for the side to move. A goal is the caller's to fill in.
fn is_refutation(after: &Game, line: &[Point]) -> bool {
    (after.followed_by(line)).is_ok_and(|end| end.winner() == Some(after.turn()))
}

fn loses(after: &Game, line: &[Point]) -> Option<Reason> {
    Win::of(after, line).map(Reason::Loses)
}
