//! A verdict on a move, with its cause.

use super::Explanation;
use crate::{
    coach::{Cause, Fact, Figure, Reason, Ruling, Verdict},
    rules::{Move, Stone},
    text::{Linked, linked},
};

impl From<&Ruling> for Explanation {
    fn from(ruling: &Ruling) -> Self {
        let (side, point) = (ruling.side, ruling.attempt.point());
        let mut explanation =
            Self::from(verdict(ruling)).and(ruling.was_lost.then(|| linked!(ruling_all_lose)));
        if let Some(cause) = &ruling.cause {
            explanation = explanation.because(cause, side);
        }
        if let Reason::Wins {
            reply,
            within: count,
            ..
        } = ruling.reason
        {
            explanation = explanation.and(Some(linked!(go_on_to_win, side, reply, count)));
        }
        let fact = ruling.cause.as_ref().map(|cause| &cause.fact);
        let tells_the_reply = !matches!(fact, None | Some(Fact::Missed(_) | Fact::Apart { .. }));
        let named = match ruling.reason {
            Reason::ForbiddenBlock { block: reply, .. }
            | Reason::Wins { reply, .. }
            | Reason::GainsTime { reply }
            | Reason::Escapes { reply } => Some(reply),
            Reason::LooksWorse { ref line, .. } if !tells_the_reply => line.first().copied(),
            _ => None,
        };
        if let (Reason::LooksWorse { .. }, Some(reply)) = (&ruling.reason, named) {
            explanation = explanation.and(Some(linked!(ruling_answered, side, reply)));
        }
        let is_wrong = matches!(ruling.verdict(), Verdict::Wrong { .. });
        explanation.played = point.filter(|_| is_wrong);
        explanation.marking(point.filter(|_| !is_wrong).into_iter().chain(named))
    }
}

fn verdict(ruling: &Ruling) -> Linked {
    let (side, attempt, is_idle): (Stone, Move, bool) =
        (ruling.side, ruling.attempt, ruling.is_idle);
    match ruling.reason {
        Reason::Five => linked!(ruling_five, attempt),
        Reason::ForbiddenBlock { block, foul } => {
            linked!(ruling_forbidden_block, attempt, block, foul)
        }
        Reason::Holds => linked!(ruling_holds, attempt, side),
        Reason::AsGood => linked!(ruling_as_good, attempt),
        Reason::Resists => linked!(ruling_resists, attempt),
        Reason::Triumphs(count) => linked!(ruling_triumphs, attempt, count),
        Reason::Wins {
            is_slower: slower, ..
        } => linked!(ruling_wins, attempt, slower),
        Reason::GainsTime { reply } => linked!(ruling_gains_time, attempt, side, reply),
        Reason::Illegal(reason) => linked!(ruling_illegal, reason),
        Reason::Foul(foul) => linked!(ruling_foul, attempt, foul),
        Reason::Draws => linked!(ruling_draws, attempt),
        Reason::Loses(_) if is_idle => linked!(ruling_idle_loses, attempt),
        Reason::Loses(ref win) => linked!(ruling_loses, attempt, side, count = win.moves()),
        Reason::MissesWin(ref win) => linked!(ruling_misses_win, attempt, count = win.moves()),
        Reason::Escapes { reply } => linked!(ruling_escapes, attempt, side, reply),
        Reason::LooksWorse { .. } if is_idle => linked!(ruling_idle, attempt),
        Reason::LooksWorse { looks_lost, .. } => linked!(ruling_looks_worse, attempt, looks_lost),
        Reason::LooksWon => linked!(ruling_looks_won, attempt),
        Reason::WinUnproven => linked!(ruling_win_unproven, attempt),
        Reason::HoldUnproven => linked!(ruling_hold_unproven, attempt),
    }
}

impl Explanation {
    /// With the cause of a move of `side`'s: its sentence, and what that names.
    fn because(mut self, Cause { fact, bands }: &Cause, side: Stone) -> Self {
        let (sentence, points) = match *fact {
            Fact::Makes(Figure {
                kind,
                is_a_crossing,
                ..
            }) => (linked!(cause_makes, kind, is_a_crossing), vec![]),
            Fact::Takes(Figure { kind, .. }) => (linked!(cause_takes, side, kind), vec![]),
            // The verdict has named it.
            Fact::Foul => return self.drawing(bands),
            Fact::ClosedFive => (linked!(closed_five_wins_nothing), vec![]),
            Fact::Unblocked(kind) => {
                let threat = (kind, bands.first().map_or(&[][..], |it| &it.stones));
                (linked!(cause_unblocked, side, threat), vec![])
            }
            Fact::WrongBlock(Figure { point, kind, .. }) => {
                (linked!(cause_wrong_block, side, point, kind), vec![point])
            }
            Fact::Leaves(Figure {
                point,
                kind,
                is_a_crossing,
            }) => (
                linked!(cause_leaves, side, point, kind, is_a_crossing),
                vec![point],
            ),
            Fact::Initiative(Figure { point, kind, .. }) => {
                (linked!(cause_initiative, side, point, kind), vec![point])
            }
            Fact::Chain {
                first,
                last: Figure { point, kind, .. },
            } => (
                linked!(cause_chain, side, first, point, kind),
                vec![first, point],
            ),
            Fact::Trap {
                four: point,
                block,
                foul,
            } => (linked!(cause_trap, point, block, foul), vec![point, block]),
            Fact::Spent { is_a_four, block } => {
                let (point, kind, builds) = (block.point, block.kind, block.is_forcing());
                (
                    linked!(cause_spent, side, is_a_four, point, builds, kind),
                    vec![point],
                )
            }
            Fact::Missed(Figure {
                point,
                kind,
                is_a_crossing,
            }) => {
                self.better = Some(point);
                (linked!(cause_missed, point, kind, is_a_crossing), vec![])
            }
            Fact::MissedChain {
                first,
                last: Figure { point, kind, .. },
            } => {
                self.better = Some(first);
                (linked!(cause_missed_chain, first, point, kind), vec![point])
            }
            Fact::Apart {
                better: best,
                stone: point,
            } => {
                self.better = Some(best);
                (linked!(cause_apart, side, best, point), vec![point])
            }
            Fact::Lines([_, ref best]) => {
                self.better = Some(best.point);
                (linked!(cause_lines, best = best.point), vec![])
            }
        };
        self.and(Some(sentence)).marking(points).drawing(bands)
    }
}
