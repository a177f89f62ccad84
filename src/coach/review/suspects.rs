//! Which moves may be mistakes, which are, and how bad.

use std::cmp::Reverse;

use super::{
    Finding, Severity,
    notes::{Effort, Notes},
};
use crate::coach::assessment::HOPELESS;

/// The points of chance that a move must seem to cost to get a closer look, and then to be marked.
const SUSPECT: u8 = 8;
const SLIP: u8 = 12;
const MISTAKE: u8 = 25;
/// With less chance than this a game is lost, though it may not be hopeless.
const ALIVE: u8 = 5;
/// A move that costs as much from this chance or more teaches most.
const PLAYABLE: u8 = 20;
/// A move that keeps this much has missed no win, even if none is proven.
const STILL_WINNING: u8 = 96;
/// After its losing move, the loser's chance stays below this.
const RECOVERY: u8 = 10;

impl Notes {
    /// From the likeliest to matter.
    pub fn suspects(&self) -> Vec<usize> {
        let seeming = |at: usize| {
            let [before, after] = self.swing(at);
            // The search's choice may look good only because it has not seen what followed.
            match self[at].effort {
                Effort::Skimmed => [before.max(self[at].best.chance), after],
                _ => [before, after],
            }
        };
        let is_suspect = |&at: &usize| costs(seeming(at), SUSPECT) || self.is_an_oversight(at);
        let mut suspects = Vec::from_iter((0..self.chances().len() - 1).filter(is_suspect));
        suspects.sort_by_key(|&at| Reverse(gravity(seeming(at))));
        suspects
    }

    pub fn is_a_mistake(&self, at: usize) -> bool {
        let [before, after] = self.swing(at);
        // A small chance shrinks with every move looked ahead, whatever is played. So hindsight,
        // which the better move has not had, does not count against it.
        let foreseen = after.max(100 - self[at + 1].best.chance);
        let is_costly = before >= after + SLIP || costs([before, foreseen], SLIP);
        !self.was_best(at) && (is_costly || self.is_an_oversight(at))
    }

    pub fn was_alive(&self, at: usize) -> bool {
        self.swing(at)[0] >= ALIVE
    }

    /// Whether the mover lost the game, and never had a real chance after this move.
    pub fn is_decisive(&self, at: usize) -> bool {
        let later = self.chances()[at + 1..]
            .iter()
            .zip([true, false].into_iter().cycle());
        let later = later.map(|(&chance, is_theirs)| if is_theirs { 100 - chance } else { chance });
        let later = Vec::from_iter(later);
        self.was_alive(at) && later.iter().all(|&it| it < RECOVERY) && later.last() == Some(&0)
    }

    /// Of a move that is not the losing one.
    pub fn severity(&self, at: usize) -> Severity {
        let [before, after] = self.swing(at);
        let is_fatal = (before >= PLAYABLE && after <= HOPELESS) || (before >= ALIVE && after == 0);
        match is_fatal || before >= after + MISTAKE {
            true => Severity::Mistake,
            false => Severity::Slip,
        }
    }

    /// Whoever overlooks a three or a four has that to practise, however the game stood.
    fn is_an_oversight(&self, at: usize) -> bool {
        let ([before, after], best) = (self.swing(at), &self[at].best);
        let allows = before > 0 && self[at + 1].best.is_won() && self.played(at).is_lost_at_once();
        allows || (best.is_a_quick_win() && after < STILL_WINNING)
    }
}

impl Finding {
    pub(super) const fn was_alive(&self) -> bool {
        self.swing[0] >= ALIVE
    }
}

/// Orders moves by their cost, those from a playable position above all others.
pub(super) const fn gravity([before, after]: [u8; 2]) -> (bool, u8) {
    (before >= PLAYABLE, before.saturating_sub(after))
}

/// Whether it gives away so many points, or two thirds of the little that was left. Half would
/// be within the search's error, and would fault the usual answers to the first stone.
const fn costs([before, after]: [u8; 2], points: u8) -> bool {
    before >= after + points || (before >= ALIVE && 3 * after as u16 <= before as u16)
}
