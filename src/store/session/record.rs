//! What a loaded game's record says of it: its result, its players and its event.

use super::Session;
use crate::{
    records::{Stated, properties::occasion},
    rules::Stone,
    store::describe,
    text::{clauses, sentences, t},
};

impl Session {
    /// The result of a game that ended with no five, as by resignation. It can still be played on.
    pub(crate) fn stated_result(&self) -> Option<Stated> {
        self.stated().filter(|_| !self.game.is_over())
    }

    /// The result, or else whose turn it is, at the game's last move.
    pub(in crate::store) fn standing(&self) -> String {
        let status = describe::standing(&self.game);
        match self.stated() {
            Some(stated) if stated.contradicts(&self.game) => t!(result_disputed, status),
            Some(stated) if !self.game.is_over() => stated.to_string(),
            _ => status,
        }
    }

    /// The record's own result, where the moves give another.
    pub(in crate::store) fn dispute(&self) -> Option<String> {
        let status = self.stated().filter(|it| it.contradicts(&self.game))?;
        Some(t!(record_disagrees, status))
    }

    /// What the record says of the ending, where the moves do not tell it.
    pub(crate) fn ending_words(&self) -> Option<String> {
        let stated = || self.stated_result().map(|clause| t!(full_stop, clause));
        self.dispute().or_else(stated)
    }

    /// "Black: Lee, White: Qi. Spring cup, 2024-05-01."
    pub(crate) fn credits(&self) -> Option<String> {
        let name = |side| {
            let name = self.tree.name(side)?.trim();
            (!name.is_empty()).then(|| t!(player_name, side, name))
        };
        let parts = [
            clauses(Stone::BOTH.into_iter().filter_map(name)),
            clauses(occasion(&self.tree)),
        ];
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        Some(sentences(parts.map(|clause| t!(full_stop, clause)))).filter(|text| !text.is_empty())
    }

    /// The same with the result, to head the list of moves.
    pub(crate) fn heading(&self) -> Option<String> {
        let result = self.stated().map(|status| t!(record_result, status));
        Some(sentences!(self.credits(), result)).filter(|text| !text.is_empty())
    }

    fn stated(&self) -> Option<Stated> {
        Stated::of(&self.tree)
    }
}
