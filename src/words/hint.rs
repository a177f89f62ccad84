//! A hint in words.

use super::Explanation;
use crate::{
    coach::{Defence, Formation, Hint, Idea, Tactic, Win},
    rules::Stone,
    text::{Linked, linked},
};

/// The idea, which does not give the point away.
impl From<&Hint> for Explanation {
    fn from(
        &Hint {
            side,
            ref idea,
            ref bands,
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
            .drawing(bands)
    }
}

fn attack(win: &Win, blocks_a_four: bool) -> Linked {
    let (side, tactic, kind, direction) =
        (win.side, win.tactic, win.first.kind, win.first.direction);
    let is_chain = matches!(tactic, Tactic::Fours | Tactic::Threats | Tactic::Quiet);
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
