//! The one place where the coach's facts become sentences, marks and links to lessons.

use super::Explanation;
use crate::{
    coach::{
        Challenge, Defence, Finding, Formation, Goal, Hint, Idea, Mistake, Reason, Ruling, Tactic,
        Win,
    },
    rules::{Point, Stone},
    text::{Linked, linked, t},
};

/// The idea, which does not give the point away.
impl From<&Hint> for Explanation {
    fn from(
        &Hint {
            side,
            ref idea,
            fouls,
            ..
        }: &Hint,
    ) -> Self {
        let idea = match *idea {
            Idea::Win {
                ref win,
                blocks_a_four,
            } => Self::from(attack(win, blocks_a_four)).and(trap(win)),
            Idea::Block { direction, is_lost } => Self::from(linked!(hint_block, side, direction))
                .and(is_lost.then(|| linked!(hint_block_loses, side))),
            Idea::ForbiddenBlock(foul) => linked!(hint_forbidden_block, foul).into(),
            Idea::Defend {
                ref threat,
                defence,
            } => defend(side, threat.as_ref(), defence),
            Idea::FirstMove => linked!(hint_first_move).into(),
            Idea::Build(Formation {
                kind, direction, ..
            }) => linked!(hint_build, kind, direction).into(),
            Idea::Spoil(Formation {
                kind, direction, ..
            }) => linked!(hint_spoil, side, kind, direction).into(),
            Idea::NewLine => linked!(hint_new_line).into(),
        };
        idea.and((fouls > 0).then(|| linked!(coach_avoid_fouls, count = fouls)))
    }
}

fn attack(win: &Win, blocks_a_four: bool) -> Linked {
    let (side, tactic, kind, direction) =
        (win.side, win.tactic, win.first.kind, win.first.direction);
    let is_chain = matches!(tactic, Tactic::Fours | Tactic::Threats);
    match win.moves() {
        1 => linked!(hint_five, side, direction),
        2 => linked!(hint_win, side, kind, direction),
        count if blocks_a_four => linked!(hint_block_and_win, side, count),
        count if is_chain => linked!(hint_chain, side, count, tactic, kind, direction),
        count => linked!(hint_long_win, side, count, kind, direction),
    }
}

fn defend(side: Stone, threat: Option<&Win>, defence: Defence) -> Explanation {
    let danger = threat.map(|win| {
        let (kind, direction) = (win.first.kind, win.first.direction);
        match win.moves() {
            1 | 2 => linked!(hint_threat, side, kind, direction),
            _ => linked!(hint_long_threat, side, kind, direction),
        }
    });
    let answer = match defence {
        Defence::Lost => linked!(hint_lost),
        Defence::LooksLost => linked!(hint_looks_lost),
        Defence::GainsTime => linked!(hint_gain_time),
        Defence::Holds if threat.is_none() => linked!(hint_no_threat_yet, side),
        Defence::Holds => linked!(hint_stop, side),
    };
    Explanation::default()
        .and(danger)
        .and(threat.and_then(trap))
        .and(Some(answer))
}

/// Says so if the win ends with a block that Black may not make.
pub(super) fn trap(win: &Win) -> Option<Linked> {
    let Tactic::ForbiddenBlock(foul) = win.tactic else {
        return None;
    };
    Some(linked!(coach_forbidden_block, foul))
}

impl From<&Ruling> for Explanation {
    fn from(
        &Ruling {
            side,
            attempt,
            ref reason,
        }: &Ruling,
    ) -> Self {
        let alone = |sentence| Self::from(sentence).marking([attempt]);
        let with = |other: Point, sentence| alone(sentence).marking([other]);
        match *reason {
            Reason::Five => alone(linked!(ruling_five, attempt)),
            Reason::ForbiddenBlock { block, foul } => {
                with(block, linked!(ruling_forbidden_block, attempt, block, foul))
            }
            Reason::Holds => alone(linked!(ruling_holds, attempt, side)),
            Reason::Resists => alone(linked!(ruling_resists, attempt)),
            Reason::Wins {
                reply,
                within: count,
                is_slower: slower,
                ..
            } => with(
                reply,
                linked!(ruling_wins, attempt, slower, side, reply, count),
            ),
            Reason::GainsTime { reply } => {
                with(reply, linked!(ruling_gains_time, attempt, side, reply))
            }
            Reason::Illegal(reason) => alone(linked!(ruling_illegal, reason)),
            Reason::Foul(foul) => alone(linked!(ruling_foul, attempt, foul)),
            Reason::Draws => alone(linked!(ruling_draws, attempt)),
            Reason::Loses(ref win) => {
                alone(linked!(ruling_loses, attempt, side, count = win.moves())).and(trap(win))
            }
            Reason::Escapes { reply } => with(reply, linked!(ruling_escapes, attempt, side, reply)),
            Reason::LooksLost { reply } => {
                with(reply, linked!(ruling_looks_lost, attempt, side, reply))
            }
            Reason::WinUnproven => alone(linked!(ruling_win_unproven, attempt)),
            Reason::HoldUnproven => alone(linked!(ruling_hold_unproven, attempt)),
        }
    }
}

/// It does not give away the answer to its own Try again.
impl From<&Finding> for Explanation {
    fn from(finding: &Finding) -> Self {
        let (number, side, point) = (finding.number, finding.side, finding.played);
        let mistake = match finding.mistake {
            Mistake::MissedWin {
                ref win,
                is_in_doubt,
                reversal,
            } => {
                let missed = match win.moves() {
                    1 => linked!(finding_missed_five, number, side, point),
                    count if is_in_doubt => {
                        linked!(finding_doubtful_win, number, side, point, count)
                    }
                    count => linked!(
                        finding_missed_win,
                        number,
                        side,
                        point,
                        count,
                        tactic = win.tactic
                    ),
                };
                let reversal = reversal.map(|count| linked!(finding_reversal, side, count));
                Self::from(missed).and(trap(win)).and(reversal)
            }
            Mistake::AllowedWin {
                ref win,
                is_decisive,
            } => {
                let (count, tactic) = (win.moves(), win.tactic);
                let allowed = if is_decisive {
                    linked!(finding_loss, number, side, point, count, tactic)
                } else {
                    linked!(finding_allowed_win, number, side, point, count, tactic)
                };
                Self::from(allowed).and(trap(win))
            }
            Mistake::Foul(foul) => Self::from(linked!(finding_foul, number, side, point, foul)),
            Mistake::LooksWeak { better: best } => {
                Self::from(linked!(finding_opinion, number, side, point, best))
            }
        };
        mistake.and(match finding.goes_back_to() {
            Some(number) => Some(linked!(finding_goes_back, number)),
            None => finding.looks_lost.then(|| linked!(finding_already_lost)),
        })
    }
}

/// "Black to play and win by fours in 3 moves."
pub fn task(challenge: &Challenge) -> String {
    let side = challenge.position.turn();
    match challenge.goal {
        Goal::Win { attack, within } => t!(task_win, side, attack, count = within),
        Goal::Hold { .. } => t!(task_hold, side),
    }
}

/// What is left for `side` to do.
pub fn goal(goal: &Goal, side: Stone) -> Explanation {
    match *goal {
        Goal::Win { attack, within } => linked!(goal_win, attack, count = within).into(),
        Goal::Hold { .. } => linked!(goal_hold, side).into(),
    }
}

/// `None` if it has none that can be played.
pub fn solution(challenge: &Challenge) -> Option<Explanation> {
    let point = *challenge.solution.first()?;
    let explanation = match challenge.goal {
        Goal::Win { .. } => {
            let win = Win::of(&challenge.position, &challenge.solution)?;
            Explanation::from(linked!(solution_wins, point, tactic = win.tactic)).and(trap(&win))
        }
        Goal::Hold { .. } => linked!(solution_holds, point).into(),
    };
    Some(explanation.marking([point]))
}
