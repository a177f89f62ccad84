//! What a game means to the people playing it.

use super::{Mode, Session, Start};
use crate::engine::Strength;

impl Session {
    /// Whether the one move has been made that answers a link.
    pub(crate) fn is_ready_to_send(&self) -> bool {
        self.received
            .is_some_and(|moves| self.game().moves().len() == moves + 1)
    }

    /// On the board, or by its record.
    pub(crate) fn is_decided(&self) -> bool {
        self.game().is_over() || self.stated_result().is_some()
    }

    pub(crate) fn is_lost_to_the_computer(&self) -> bool {
        self.game()
            .winner()
            .is_some_and(|side| !self.players().is_person(side))
    }

    /// Whether the player won, and against which step, once a game against the computer is decided.
    pub(in crate::store) fn result(&self) -> Option<(bool, Strength)> {
        let players = self.players();
        let strength = players
            .strength
            .filter(|_| players.seats.mode() == Mode::Computer)?;
        Some((self.game().winner()? == self.player(), strength))
    }

    /// The games that each of two players at this device has won, this one included.
    pub(in crate::store) fn score(&self) -> [usize; 2] {
        // Wins are counted by colour, which in Swap2 tells nothing of who won.
        if matches!(self.start(), Start::Swap2 { .. }) {
            return [0; 2];
        }
        let (mut wins, players) = (self.earlier_wins, self.players());
        if let Some(side) = self
            .game()
            .winner()
            .filter(|_| players.seats.mode() == Mode::TwoPlayers && !players.loaded)
        {
            wins[side as usize] += 1;
        }
        wins
    }
}
