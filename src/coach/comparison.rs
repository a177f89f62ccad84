//! Rules on a move by setting it beside the best one.

use super::{
    Cause, Fact, Reason, Ruling, Win,
    assessment::{Assessment, HOPELESS},
    challenge::attacker_moves,
    diagnosis::{self, Fault},
    prover::{PROOF_NODES, Prover},
};
use crate::rules::{Game, Move, Point};

/// For each of the two moves. A review weighs them with fewer.
const NODES: u64 = 100_000;
/// A move that keeps this chance is searched longer before it is faulted, since a large lead grows
/// with the depth.
const WELL_AHEAD: u8 = 80;
const LONGER: u64 = 6;

/// Both assessments are of `position`: if `attempt` is played there, and if the best move is.
pub(super) struct Comparison<'a> {
    position: &'a Game,
    attempt: Move,
    own: Assessment,
    pub best: Assessment,
}

/// "Why not here?"
pub(super) fn question(prover: &mut Prover, position: &Game, point: Point) -> Option<Ruling> {
    let mut own = prover.weigh(position, point, NODES)?;
    // Another defence in a forced line deserves the search that proved the line.
    if (1..=HOPELESS).contains(&own.chance)
        && let after = position.followed_by(&[point]).ok()?
        && let Some(proof) = prover.prove(&after, after.turn(), PROOF_NODES)
    {
        own = Assessment {
            chance: 100,
            line: proof.line,
        }
        .before(point);
    }
    let mut best = prover.assess(position, NODES);
    match best.line.first() {
        _ if best.is_proven() => {}
        Some(&other) if other != point && !own.is_won() => {
            best = prover.weigh(position, other, NODES)?
        }
        _ => best = own.clone(),
    }
    let own = look_again(prover, position, own, &best)?;
    let it = Comparison::new(prover, position, point.into(), [own, best], NODES / 2);
    let misses_a_win = it.best.is_won() && !it.own.is_won();
    Some(match it.is_level() && !it.own.is_lost() {
        true if !misses_a_win => approval(position, point, &it.own),
        true if !it.best.is_a_quick_win() => Ruling {
            reason: Reason::LooksWon,
            ..approval(position, point, &it.own)
        },
        _ => it.criticism(true),
    })
}

/// Try again. The answer does not give `solution` away.
pub(super) fn try_to_match(
    prover: &mut Prover,
    position: &Game,
    point: Point,
    solution: Point,
) -> Option<Ruling> {
    let own = prover.weigh(position, point, NODES)?;
    let best = match own.is_won() || point == solution {
        true => own.clone(),
        false => prover.weigh(position, solution, NODES)?,
    };
    let own = look_again(prover, position, own, &best)?;
    let it = Comparison::new(prover, position, point.into(), [own, best], NODES / 2);
    // Where the solution is lost too, to last as long is to match it.
    let is_too_short = it.own.is_lost() && it.own.line.len() + 2 < it.best.line.len().max(7);
    Some(
        match point == solution || (it.is_level() && !is_too_short) {
            true => approval(position, point, &it.own),
            false => it.criticism(false),
        },
    )
}

/// `own`, or a longer search's opinion if it falls short of `best` only for want of depth.
fn look_again(
    prover: &mut Prover,
    position: &Game,
    own: Assessment,
    best: &Assessment,
) -> Option<Assessment> {
    match own.chance >= WELL_AHEAD && !own.is_about_as_good_as(best) {
        true => prover.weigh(position, *own.line.first()?, LONGER * NODES),
        false => Some(own),
    }
}

/// What is wrong with `played`, which a review has found worse than `better`.
pub(super) fn blame(
    prover: &mut Prover,
    position: &Game,
    played: Point,
    better: Point,
) -> Option<Ruling> {
    let both = [
        prover.weigh(position, played, NODES)?,
        prover.weigh(position, better, NODES)?,
    ];
    Some(Comparison::new(prover, position, played.into(), both, NODES / 2).criticism(true))
}

/// `own` begins with `point`.
pub(super) fn approval(position: &Game, point: Point, own: &Assessment) -> Ruling {
    let reason = match own.chance {
        100 if own.line.len() == 1 => Reason::Five,
        100 => Reason::Triumphs(attacker_moves(&own.line)),
        ..=HOPELESS => Reason::Resists,
        _ => Reason::AsGood,
    };
    Ruling {
        side: position.turn(),
        attempt: point.into(),
        cause: diagnosis::merit(position, point),
        is_idle: false,
        was_lost: false,
        reason,
    }
}

impl<'a> Comparison<'a> {
    /// `nodes` go into shortening each win that will be shown.
    pub fn new(
        prover: &mut Prover,
        position: &'a Game,
        attempt: Move,
        [own, best]: [Assessment; 2],
        nodes: u64,
    ) -> Self {
        let mut it = Self {
            position,
            attempt,
            own,
            best,
        };
        if it.best.is_won() && !it.own.is_won() {
            prover.polish(position, &mut it.best, nodes);
        }
        if let Ok(after) = position.followed_by(&[attempt]) {
            let (chance, line) = (100 - it.own.chance, it.refutation().to_vec());
            let mut rest = Assessment { chance, line };
            prover.polish(&after, &mut rest, nodes);
            it.own.line = attempt.point().into_iter().chain(rest.line).collect();
        }
        it
    }

    /// Where all looks lost the chances tell nothing, but a stone that does nothing is no defence.
    fn is_level(&self) -> bool {
        self.own.is_about_as_good_as(&self.best) && !(self.own.chance <= HOPELESS && self.is_idle())
    }

    fn is_idle(&self) -> bool {
        (self.attempt.point()).is_some_and(|point| diagnosis::is_idle(self.position, point))
    }

    /// What is wrong with the attempt. Only if it `may_tell` does that name the best move.
    pub fn criticism(&self, may_tell: bool) -> Ruling {
        let (before, played, refutation) = (self.position, self.attempt, self.refutation());
        let after = &before
            .followed_by(&[played])
            .unwrap_or_else(|_| before.clone());
        // Of a win that is missed and one that is allowed, the shorter is the plainer.
        let is_plainer = !self.own.is_lost() || self.best.line.len() <= refutation.len();
        let is_a_miss = may_tell && self.best.is_won() && is_plainer;
        let missed = Win::of(before, &self.best.line).filter(|_| is_a_miss);
        let loss = Win::of(after, refutation).filter(|_| self.own.is_lost());
        let reason = match (after.foul(), missed, loss) {
            (Some(foul), ..) => Reason::Foul(foul.kind),
            _ if after.is_over() => Reason::Draws,
            (_, Some(win), _) => Reason::MissesWin(win),
            (_, _, Some(win)) => Reason::Loses(win),
            _ => Reason::LooksWorse {
                line: refutation.to_vec(),
                looks_lost: self.own.chance <= HOPELESS,
            },
        };
        // Beside a move that is no better, nothing is this one's doing in particular.
        let has_a_better = self.best.chance > self.own.chance;
        let better = self.best.line.first().copied().filter(|_| has_a_better);
        let fault = Fault {
            before,
            played,
            after,
            refutation,
            better,
        };
        Ruling {
            side: before.turn(),
            attempt: played,
            cause: match may_tell && has_a_better {
                true => (fault.cause_beside(is_a_miss.then_some(&self.best.line)))
                    .or_else(|| self.both_lines()),
                false => fault.cause(),
            },
            is_idle: self.is_idle(),
            was_lost: may_tell && self.best.is_lost() && self.own.is_lost(),
            reason,
        }
    }

    fn both_lines(&self) -> Option<Cause> {
        self.attempt.point()?;
        let fact = Fact::Lines([self.own.candidate()?, self.best.candidate()?]);
        Some(Cause {
            fact,
            bands: Vec::new(),
        })
    }

    /// What follows the attempt. A pass is not in its own line.
    fn refutation(&self) -> &[Point] {
        let skipped = usize::from(self.attempt != Move::Pass);
        self.own.line.get(skipped..).unwrap_or_default()
    }
}
