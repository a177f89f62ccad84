//! A session in words, for the status line and for screen readers.

use super::{Mode, Session, Start};
use crate::{
    rules::{Choice, Direction, Move, Outcome, Seat, Stage, Stone, System},
    store::describe::{self, last_move},
    text::{Keyword, any_of, clauses, sentences, t},
};

impl Session {
    pub(in crate::store) fn status(&self) -> String {
        if self.is_looking_back() {
            t!(
                looking_back,
                number = self.moves_shown(),
                total = self.game.moves().len()
            )
        } else if self.stage() == Stage::Dealing {
            t!(dealing)
        } else if self.computer_to_move() {
            t!(computer_thinking)
        } else if self.is_opening() && self.is_persons_turn_now() {
            match self.stage() {
                Stage::Choosing(_, [Choice::Declare(_), ..]) => t!(choose_number),
                Stage::Choosing(..) => t!(choose_colour),
                Stage::Offering(..) | Stage::Keeping(_) => t!(fifth_move),
                Stage::Dealing | Stage::Placing(..) | Stage::Playing(_) => self.standing(),
            }
        } else {
            self.standing()
        }
    }

    /// The status as it is shown. It speaks to a player who has a side.
    pub(crate) fn headline(&self) -> String {
        if self.is_by_link() && !self.is_looking_back() && !self.game.is_over() {
            if self.is_ready_to_send() {
                return if self.is_sent {
                    t!(link_sent)
                } else {
                    t!(link_ready)
                };
            } else if !self.is_persons_turn_now() {
                return self.standing();
            }
        }
        let is_plain = matches!(self.stage(), Stage::Playing(_)) && !self.is_looking_back();
        if !self.has_a_side() || !is_plain || self.computer_to_move() {
            return self.status();
        }
        match self.game().winner() {
            Some(side) if side == self.player() => t!(you_win),
            Some(_) => t!(you_lost),
            None if self.is_decided() => self.status(),
            None => t!(your_move),
        }
    }

    /// What there is to say beside the status.
    pub(crate) fn meaning(&self) -> Option<String> {
        if self.is_looking_back() {
            return None;
        }
        let [black_wins, white_wins] = self.score();
        let score = (black_wins + white_wins > 0).then(|| t!(score, black_wins, white_wins));
        let parts = sentences!(
            self.dispute(),
            describe::foul(self.game()).or_else(|| self.result_words().filter(|_| score.is_none())),
            self.credits().filter(|_| self.is_decided()),
            self.game().idle_row().map(|(_, length)| if length == 5 {
                t!(closed_five_wins_nothing)
            } else {
                t!(overline_wins_nothing)
            }),
            self.opening_prompt().filter(|_| !self.game().is_over()),
            score,
            self.link_prompt()
        );
        Some(parts).filter(|text| !text.is_empty())
    }

    /// Any rule, size or start but the default, by name.
    pub(crate) fn variant(&self) -> Option<String> {
        let rule = self.game().rule();
        let rule = (rule != Default::default()).then(|| rule.to_string());
        let size = self.game().size();
        let size = (size != Default::default()).then(|| format!("{size}×{size}"));
        let start = self.start_name();
        Some(clauses([rule, size, start].into_iter().flatten())).filter(|name| !name.is_empty())
    }

    /// Unless it began on the empty board.
    pub(crate) fn start_name(&self) -> Option<String> {
        match self.start() {
            Start::EMPTY => (self.head_start() > 0).then(|| t!(head_start_choice)),
            start => Some(start.system().to_string()),
        }
    }

    /// Whose turn it is, and in an opening what for.
    pub(in crate::store) fn turn_words(&self) -> String {
        sentences!(t!(full_stop, clause = self.status()), self.opening_prompt())
    }

    /// Where a step through the game has led.
    pub(in crate::store) fn step_words(&self) -> String {
        let (total, played) = (self.game().moves().len(), last_move(self.position()));
        let step = match self.moves_shown() {
            0 if self.game().is_set_up() => t!(starting_position),
            0 => t!(empty_board),
            number => t!(stepped_to, number, total, played),
        };
        let ending = self.ending_words().filter(|_| !self.is_looking_back());
        sentences!(step, ending)
    }

    pub(in crate::store) fn link_prompt(&self) -> Option<String> {
        let game = self.game();
        if self.is_ready_to_send() {
            return match self.is_sent {
                true if game.is_over() => None,
                true => Some(t!(link_await_reply)),
                false => Some(t!(link_send_back)),
            };
        } else if self.is_by_link() {
            let side = self.player();
            let words = match self.friends_name() {
                Some(name) => t!(link_against, name, side),
                None => t!(link_play_and_send, side),
            };
            return Some(words)
                .filter(|_| matches!(self.stage(), Stage::Playing(_)) && !game.is_over());
        }
        let count = self.received?;
        (game.moves().len() == count && !game.is_over())
            .then(|| t!(link_your_move, count, side = game.turn()))
    }

    /// What to say of a game that has just been loaded.
    pub(in crate::store) fn loaded_words(&self) -> String {
        if self.tree.is_large() {
            return t!(library_loaded, count = self.tree.size());
        }
        let status = self.status();
        let loaded = match self.game().moves().len() {
            0 => t!(position_loaded, status),
            count => t!(game_loaded, count, status),
        };
        sentences!(loaded, self.dispute())
    }

    /// Who played it, as the list of games says: "Casual 2", "Lee – Qi".
    pub fn opponent_words(&self) -> String {
        let (players, names) = (self.players, Stone::BOTH.map(|side| self.tree.name(side)));
        match (self.mode(), self.friends_name(), names) {
            (Mode::Computer, ..) => players
                .opponent()
                .map_or(t!(games_computer), |it| it.to_string()),
            (_, Some(name), _) => name.into(),
            _ if self.is_by_link() => t!(by_link),
            (.., [Some(black), Some(white)]) => [black, white].join(" – "),
            (.., [Some(name), _] | [_, Some(name)]) => name.into(),
            _ if self.received.is_some() => t!(by_link),
            _ if self.game.is_set_up() => t!(games_set_up),
            _ if players.loaded => t!(games_loaded),
            _ => t!(two_players),
        }
    }

    /// Who does what now, in an opening.
    fn opening_prompt(&self) -> Option<String> {
        let (is_alone, by_link) = (self.mode() == Mode::Computer, self.is_by_link());
        match self.stage() {
            Stage::Playing(_) if by_link => None,
            Stage::Playing(Some(_)) if is_alone => Some(t!(swap2_you_have, side = self.player())),
            Stage::Playing(Some(side)) => Some(t!(swap2_first_has, side)),
            Stage::Dealing | Stage::Playing(None) => None,
            _ if !self.is_persons_turn_now() => None,
            stage if self.start.system() != System::Swap2 => {
                let task = self.tournament_task(stage)?;
                Some(match stage.seat().filter(|_| !self.has_a_side()) {
                    Some(seat) => t!(seat_does, seat, task),
                    None => task,
                })
            }
            Stage::Offering(..) | Stage::Keeping(_) => None,
            Stage::Placing(seat, _) if by_link => Some(t!(swap2_place_for_a_friend, seat)),
            Stage::Choosing(seat, _) if by_link => Some(t!(swap2_choose_with_a_friend, seat)),
            Stage::Placing(seat, _) => Some(t!(swap2_place, seat, is_alone)),
            Stage::Choosing(seat, _) => Some(t!(swap2_choose, seat, is_alone)),
        }
    }

    fn tournament_task(&self, stage: Stage) -> Option<String> {
        let (opening, side) = (self.opening(), self.game.turn());
        let declared = opening.choices.last().and_then(|it| it.declared());
        Some(match stage {
            Stage::Placing(_, reach) => t!(opening_place, side, count = 2 * reach + 1),
            Stage::Choosing(_, [Choice::Declare(_), ..]) => t!(opening_declare),
            Stage::Choosing(_, [.., Choice::Declare(_)]) => t!(opening_swap_or_ten),
            Stage::Choosing(..) => match declared {
                Some(count) => t!(opening_swap_before_offers, count),
                None => t!(opening_swap, side),
            },
            Stage::Offering(_, number) => t!(opening_offer, number),
            Stage::Keeping(_) => t!(opening_keep, points = any_of(&opening.offers())),
            Stage::Dealing | Stage::Playing(_) => return None,
        })
    }

    fn result_words(&self) -> Option<String> {
        let outcome = self.game().outcome()?;
        if *outcome == Outcome::BothPassed {
            return Some(t!(result_passes));
        }
        let Some(winner) = outcome.winner() else {
            return Some(t!(result_draw, is_full = *outcome == Outcome::FullBoard));
        };
        let is_winners = |&(side, played): &(Stone, Move)| side == winner && played != Move::Pass;
        let count = self.game().turns().filter(is_winners).count();
        Some(match self.result() {
            _ if self.is_lost_to_the_computer() => t!(result_lost),
            Some((_, name)) => t!(result_won, name, count),
            None => {
                let (game, last) = (self.game(), self.game().last_point()?);
                let run = |way| game.board().run_length(last, winner, way);
                let length = if Direction::ALL.map(run).contains(&5) {
                    "five"
                } else {
                    "more"
                };
                t!(result_five, count, length, side = winner)
            }
        })
    }
}

impl Keyword for Seat {
    fn keyword(&self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }
}
