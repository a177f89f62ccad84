//! The course of a game in a few facts, and a move to be proud of.

use serde::{Deserialize, Serialize};

use super::{Standing, notes::Notes};
use crate::{
    coach::{Cause, Fact, diagnosis},
    rules::{Game, Stone},
};

/// A side takes the lead with this chance, and keeps it while it has half.
const LEAD: u8 = 70;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// How often the lead went from one side to the other.
    pub reversals: u8,
    /// Who was ahead at the end, and since which move.
    pub leader: Option<(Stone, usize)>,
    pub good_move: Option<GoodMove>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoodMove {
    /// Counted from 1.
    pub number: usize,
    pub side: Stone,
    /// What it makes or takes.
    pub cause: Cause,
}

impl Story {
    /// The good move is the `player`'s, or else either side's.
    pub(super) fn new(
        game: &Game,
        notes: &Notes,
        standings: &[Standing],
        player: Option<Stone>,
    ) -> Self {
        let (mut reversals, mut last, mut leader) = (0, None, None);
        for (number, standing) in standings.iter().enumerate() {
            leader = leader.filter(|&(side, _)| standing.chance(side) >= 50);
            let ahead = Stone::BOTH
                .into_iter()
                .find(|&side| standing.chance(side) >= LEAD);
            if let (None, Some(side)) = (leader, ahead) {
                reversals += u8::from(last == Some(side.opponent()));
                (last, leader) = (ahead, Some((side, number)));
            }
        }
        let turns = game.turns().enumerate();
        let own = turns.filter(|(_, (side, _))| player.is_none_or(|player| player == *side));
        let good = own.filter_map(|(at, _)| good_move(game, notes, at));
        Self {
            reversals,
            leader,
            good_move: good.max_by_key(|it| it.0).map(|it| it.1),
        }
    }
}

/// The best move or one that wins, where there was something to play for. It comes with a rank:
/// a fork before any other, then a move that made a forced win, then one where two lines meet.
fn good_move(game: &Game, notes: &Notes, at: usize) -> Option<([bool; 4], GoodMove)> {
    let [before, after] = notes.swing(at);
    if !(after == 100 || notes.was_best(at)) || !notes.was_alive(at) || after < before {
        return None;
    }
    let position = game.after(at);
    let cause = diagnosis::merit(&position, game.moves()[at].point()?)?;
    let (Fact::Makes(figure) | Fact::Takes(figure)) = cause.fact else {
        return None;
    };
    let is_made = matches!(cause.fact, Fact::Makes(_));
    let is_obvious = position.demand().faces_a_four() || game.after(at + 1).is_over();
    let rank = [
        figure.is_a_fork() && figure.is_a_crossing,
        after == 100,
        figure.is_a_crossing,
        is_made,
    ];
    let good = GoodMove {
        number: at + 1,
        side: position.turn(),
        cause,
    };
    (figure.is_strong() && !is_obvious).then_some((rank, good))
}
