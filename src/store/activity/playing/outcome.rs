//! What a game means to the people playing it.

use crate::{
    rules::Stone,
    store::{Mode, Session, Start, describe},
    text::{sentences, t},
};

impl Session {
    /// Whether the one move has been made that answers a link.
    pub(crate) fn is_ready_to_send(&self) -> bool {
        self.received
            .is_some_and(|moves| self.game().moves().len() == moves + 1)
    }

    pub(crate) fn is_lost_to_the_computer(&self) -> bool {
        self.game()
            .winner()
            .is_some_and(|side| !self.players().is_person(side))
    }

    /// What there is to say beside the status.
    pub(crate) fn meaning(&self) -> Option<String> {
        if self.is_looking_back() {
            return None;
        }
        let [black_wins, white_wins] = score(self);
        let score = (black_wins + white_wins > 0).then(|| t!(score, black_wins, white_wins));
        let parts = [
            describe::foul(self.game()).or_else(|| result(self).filter(|_| score.is_none())),
            self.game()
                .goes_on_past_an_overline()
                .then(|| t!(overline_wins_nothing)),
            self.swap2_prompt().filter(|_| !self.game().is_over()),
            score,
            link_prompt(self),
        ];
        Some(sentences(parts.into_iter().flatten())).filter(|text| !text.is_empty())
    }
}

/// The games that each of two players at this device has won, this one included.
pub(super) fn score(session: &Session) -> [usize; 2] {
    // Wins are counted by colour, which in Swap2 tells nothing of who won.
    if matches!(session.start(), Start::Swap2 { .. }) {
        return [0; 2];
    }
    let (mut wins, players) = (session.earlier_wins, session.players());
    if let Some(side) = session
        .game()
        .winner()
        .filter(|_| players.mode == Mode::TwoPlayers && !players.loaded)
    {
        wins[side as usize] += 1;
    }
    wins
}

pub(super) fn link_prompt(session: &Session) -> Option<String> {
    let (game, count) = (session.game(), session.received?);
    if session.is_ready_to_send() {
        return Some(t!(link_send_back));
    }
    (game.moves().len() == count && !game.is_over())
        .then(|| t!(link_your_move, count, side = game.turn()))
}

fn result(session: &Session) -> Option<String> {
    let (game, players) = (session.game(), session.players());
    let Some(winner) = game.winner() else {
        return game.is_over().then(|| {
            t!(
                result_draw,
                is_full = game.board().empty_points().next().is_none()
            )
        });
    };
    let count = game
        .turns()
        .filter(|&(side, _): &(Stone, _)| side == winner)
        .count();
    Some(match players.strength {
        _ if session.is_lost_to_the_computer() => t!(result_lost),
        Some(name) if players.mode == Mode::Computer => t!(result_won, name, count),
        _ => t!(result_five, count, side = winner),
    })
}
