//! What a game means to the people playing it.

use super::{Mode, Player, Session};
use crate::engine::Strength;

impl Session {
    /// Whether it came by a plain link, and is at that link's position or the move that answers it.
    pub(in crate::store) fn awaits_an_answer(&self) -> bool {
        self.received == Some(self.game().moves().len()) || self.is_ready_to_send()
    }

    /// On the board, or by its record.
    pub(crate) fn is_decided(&self) -> bool {
        self.game().is_over() || self.stated_result().is_some()
    }

    pub(crate) fn is_lost_to_the_computer(&self) -> bool {
        self.game()
            .winner()
            .is_some_and(|side| self.seats().with_stones(side) == Player::Computer)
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
        // Wins are counted by colour, which after a swap tells nothing of who won.
        if self.start().system().has_seats() {
            return [0; 2];
        }
        let (mut wins, players) = (self.earlier_wins, self.players());
        if let Some(side) = self
            .game()
            .winner()
            .filter(|_| !self.has_a_side() && !players.loaded)
        {
            wins[side as usize] += 1;
        }
        wins
    }
}
