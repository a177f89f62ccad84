//! The search's result so far, with its principal variation.

use super::{Report, Search};
use crate::engine::square::Square;
use crate::{engine::tables::ThreatClass, rules::Demand};

impl Search<'_> {
    /// The position must be the root's. The line is read back from the table, so that keeping
    /// it costs the search nothing.
    pub(super) fn report(&mut self) -> Report {
        let mut line = Vec::new();
        let mut next = Some(self.best);
        while let Some(square) = next {
            let is_five = matches!(self.position.demand(), Demand::Win(_));
            line.push(square);
            self.position.play(square);
            next = self.expected_move().filter(|_| !is_five);
        }
        line.iter().for_each(|_| self.position.undo());
        let size = self.position.size();
        Report {
            best: self.best.on(size),
            score: Some(self.score),
            depth: self.depth,
            nodes: self.nodes,
            line: line.iter().map(|square| square.on(size)).collect(),
        }
    }

    fn expected_move(&self) -> Option<Square> {
        let position = &self.position;
        match position.demand() {
            Demand::Win(five)
            | Demand::Lose(five)
            | Demand::Block(five)
            | Demand::Either([five, _]) => Some(five),
            Demand::Forbidden(_) => None,
            Demand::Free => {
                let winning_four = position
                    .points(position.turn(), ThreatClass::WinningFour)
                    .first();
                let stored = self.table.get(position.hash()).and_then(|entry| entry.best);
                // The entry may be that of another position with a like hash.
                winning_four.or(stored.filter(|&square| position.playable().contains(square)))
            }
        }
    }
}
