//! The searching behind a ruling on an exercise.

use super::{
    Goal, Reason, Ruling, Verdict, Win,
    assessment::HOPELESS,
    challenge::{HOLD_DEPTH, attacker_moves, moves_after_defence},
    comparison,
    defence::{NODES as OPINION_NODES, best_defence},
    diagnosis::{self, Fault},
    prover::{DefenceResult, FULL_PROOF, PROOF_NODES, Prover, ProverLimits},
};
use crate::{
    engine::{Attack, Proof, Report, Score, SolverResult},
    rules::{Demand, Game, Point},
};

const NODES: u64 = 1_000_000;
/// Enough to see that most wrong moves are.
const GLANCE_NODES: u64 = 8_000;

pub(super) fn judge(prover: &mut Prover, position: &Game, goal: Goal, attempt: Point) -> Ruling {
    let after = match position.followed_by(&[attempt]) {
        Ok(after) => after,
        Err(illegal) => return bare(position, attempt, Reason::Illegal(illegal)),
    };
    let reason = match (ending(&after), goal) {
        (Some(reason), _) => reason,
        (_, Goal::Win { .. }) if after.is_over() => Reason::Draws,
        (_, Goal::Win { attack, within }) => {
            judge_attack(prover, &after, attack, within).unwrap_or(Reason::WinUnproven)
        }
        (_, Goal::Hold { refuted }) => match refuted.split_first() {
            Some((&known, line)) if known == attempt && is_refutation(&after, line) => {
                loses(&after, line)
            }
            _ => judge_defence(prover, position, &after, attempt),
        }
        .unwrap_or(Reason::HoldUnproven),
        (_, Goal::Match(solution)) => {
            match comparison::try_to_match(prover, position, attempt, solution) {
                Some(ruling) => return ruling,
                None => Reason::HoldUnproven,
            }
        }
    };
    explained(position, attempt, &after, reason)
}

fn bare(position: &Game, attempt: Point, reason: Reason) -> Ruling {
    Ruling {
        side: position.turn(),
        attempt: attempt.into(),
        reason,
        cause: None,
        is_idle: false,
        was_lost: false,
    }
}

fn explained(before: &Game, attempt: Point, after: &Game, reason: Reason) -> Ruling {
    let mut ruling = bare(before, attempt, reason);
    match ruling.verdict() {
        Verdict::Wrong { refutation } => {
            let (played, refutation, better) = (attempt.into(), &refutation[..], None);
            ruling.cause = Fault {
                before,
                played,
                after,
                refutation,
                better,
            }
            .cause();
            ruling.is_idle = diagnosis::is_idle(before, attempt);
        }
        Verdict::Solved | Verdict::Continue { .. } => {
            ruling.cause = diagnosis::merit(before, attempt)
        }
        Verdict::NotProven => {}
    }
    ruling
}

/// What needs no search, whatever was asked.
fn ending(after: &Game) -> Option<Reason> {
    match (after.foul(), after.demand()) {
        (Some(foul), _) => Some(Reason::Foul(foul.kind)),
        (_, Demand::Forbidden(block)) => {
            let foul = after.board().foul(block)?.kind;
            Some(Reason::ForbiddenBlock { block, foul })
        }
        _ => after.winner().map(|_| Reason::Five),
    }
}

/// `None` if nothing is proven.
fn judge_attack(
    prover: &mut Prover,
    after: &Game,
    attack: Option<Attack>,
    asked: u8,
) -> Option<Reason> {
    // Every reply is tried, so a quiet move that threats then follow is proven too.
    let exact = ProverLimits {
        attack: attack.unwrap_or(Attack::Threats),
        depth: asked.saturating_sub(1).max(1),
        nodes: NODES,
        extra_nodes: 0,
    };
    let is_tried = attack.is_some() || asked <= HOLD_DEPTH;
    let (line, is_quiet) = match is_tried.then(|| prover.defend(after, &[], exact)) {
        Some(DefenceResult::Lost(line)) => (line, false),
        _ => match slower_win(prover, after) {
            Ok(proof) => (proof.line, proof.is_quiet),
            Err(reason) => return reason,
        },
    };
    let (&reply, rest) = line.split_first()?;
    let answered = after.followed_by(&[reply]).ok()?;
    let attack = match attack.filter(|_| !is_quiet) {
        Some(Attack::Fours) => Some(prover.narrowest_attack(&answered, rest)),
        attack => attack,
    };
    let within = moves_after_defence(&line);
    Some(Reason::Wins {
        reply,
        attack,
        within,
        is_slower: within >= asked,
    })
}

/// A slower win is a win too. Without one, this gives what else there is to say.
fn slower_win(prover: &mut Prover, after: &Game) -> Result<Proof, Option<Reason>> {
    if let SolverResult::Win(line) = prover.win(after, ProverLimits::hold(PROOF_NODES, 0)) {
        return Err(loses(after, &line));
    }
    let mut report = prover.search(after, GLANCE_NODES).ok_or(None)?;
    let chance = |report: &Report| 100 - report.score.unwrap_or_default().percent(after.rule());
    if chance(&report) >= 100 - HOPELESS {
        report = prover.search(after, OPINION_NODES).ok_or(None)?;
    }
    // The best reply goes first, as most attempts fail against it.
    let (side, reply) = (after.turn().opponent(), report.best);
    let answered = after.followed_by(&[reply]).map_err(|_| None)?;
    let looks_won = report.score.is_some_and(Score::is_loss)
        || (chance(&report) >= 50 && prover.prove(&answered, side, PROOF_NODES / 4).is_some());
    if !looks_won {
        return Err(Some(Reason::Escapes { reply }));
    }
    prover
        .long_win(after, side, PROOF_NODES)
        .ok_or(Some(Reason::LooksWon))
}

/// `None` if nothing is proven.
fn judge_defence(
    prover: &mut Prover,
    position: &Game,
    after: &Game,
    attempt: Point,
) -> Option<Reason> {
    let limits = ProverLimits {
        nodes: NODES,
        ..FULL_PROOF
    };
    let is_settled = match prover.win(after, limits) {
        SolverResult::Win(line) => return loses(after, &line),
        result => result == SolverResult::NoWin,
    };
    let mut own = prover.weigh(position, attempt, OPINION_NODES)?;
    if own.is_won() {
        prover.polish(position, &mut own, OPINION_NODES / 2);
        return Some(Reason::Triumphs(attacker_moves(&own.line)));
    } else if own.is_lost() {
        return loses(after, &own.line[1..]);
    } else if !is_settled {
        return None;
    }
    let demand = after.demand();
    for &reply in demand
        .blocks()
        .iter()
        .filter(|_| !matches!(demand, Demand::Lose(_)))
    {
        if prover.threat(&after.followed_by(&[reply]).ok()?, limits) != SolverResult::NoWin {
            return Some(Reason::GainsTime { reply });
        }
    }
    Some(match own.chance {
        ..=HOPELESS if best_defence(prover, position).is_some() => Reason::LooksWorse {
            line: own.line[1..].to_vec(),
            looks_lost: true,
        },
        ..=HOPELESS => Reason::Resists,
        _ => Reason::Holds,
    })
}

/// Whether `line` can be played and wins for the side to move. A goal is the caller's to fill in.
fn is_refutation(after: &Game, line: &[Point]) -> bool {
    (after.followed_by(line)).is_ok_and(|end| end.winner() == Some(after.turn()))
}

fn loses(after: &Game, line: &[Point]) -> Option<Reason> {
    Win::of(after, line).map(Reason::Loses)
}
