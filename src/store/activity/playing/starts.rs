//! A game's first stones: an even opening, or Swap2 and its choices.

use super::Playing;
use crate::{
    engine::Swap2Choice,
    job::Job,
    rules::{Game, Stone},
    store::{
        Choice, Mode, NoticeArea, Seat, Session, Shared, Stage, Start, describe,
        session::OPENING_STONES,
    },
    text::{Keyword, clauses, sentences, t},
};

impl Session {
    /// Who does what now, in Swap2.
    pub(in crate::store) fn swap2_prompt(&self) -> Option<String> {
        let is_alone = self.mode() == Mode::Computer;
        match self.stage() {
            Stage::Playing(Some(_)) if is_alone => Some(t!(swap2_you_have, side = self.player())),
            Stage::Playing(Some(side)) => Some(t!(swap2_first_has, side)),
            Stage::Dealing | Stage::Playing(None) => None,
            _ if self.computer_to_move() => None,
            Stage::Placing(seat) => Some(t!(swap2_place, seat, is_alone)),
            Stage::Choosing(seat) => Some(t!(swap2_choose, seat, is_alone)),
        }
    }

    /// Any rule or start but the default, by name.
    pub(crate) fn variant(&self) -> Option<String> {
        let rule = self.game().rule();
        let rule = (rule != Default::default()).then(|| rule.to_string());
        let start = (self.start() != Start::Empty).then(|| self.start().name());
        Some(clauses(rule.into_iter().chain(start))).filter(|name| !name.is_empty())
    }
}

impl Start {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Empty => t!(start_empty),
            Self::Even => t!(start_even),
            Self::Swap2 { .. } => t!(start_swap2),
        }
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

impl Playing {
    /// The thinking for the computer's turn.
    pub(super) fn turn_job(&self, shared: &Shared) -> Job {
        let (game, strength) = (
            shared.session.game().clone(),
            self.strength(&shared.settings),
        );
        match shared.session.stage() {
            Stage::Dealing | Stage::Placing(_) if game.moves().is_empty() => {
                Job::Opening(game.rule())
            }
            Stage::Choosing(_) => Job::Swap2(game, strength),
            _ => Job::Move(game, strength),
        }
    }

    pub(super) fn fail_turn(&mut self, shared: &mut Shared) {
        match self.turn_job(shared) {
            Job::Move(..) => self.call_stand_in(shared),
            Job::Swap2(..) => {
                shared.session.choose(Choice::Take(Stone::White));
                shared.notify(NoticeArea::Game, t!(swap2_failed));
            }
            _ => {
                shared.session.set_start(Start::Empty);
                shared.notify(NoticeArea::Game, t!(opening_failed));
            }
        }
    }

    pub(super) fn deal(&mut self, opening: &Game, shared: &mut Shared) {
        let session = &mut shared.session;
        let mut moves = opening.moves().iter();
        if moves.len() != OPENING_STONES
            || moves.try_for_each(|&point| session.play(point)).is_err()
        {
            return self.fail_turn(shared);
        }
        announce(
            t!(opening_dealt, list = describe::moves(session.game(), 0)),
            shared,
        );
    }

    pub(super) fn computer_chooses(&mut self, choice: Swap2Choice, shared: &mut Shared) {
        let mut session = shared.session.clone();
        let take = |side, session: &mut Session| {
            session
                .choose(Choice::Take(side))
                .then(|| t!(swap2_computer_takes, side))
        };
        let words = match choice {
            Swap2Choice::TakeBlack => take(Stone::Black, &mut session),
            Swap2Choice::TakeWhite => take(Stone::White, &mut session),
            Swap2Choice::PlaceTwo(points) => {
                let is_legal = session.choose(Choice::AddTwo)
                    && points.iter().all(|&point| session.play(point).is_ok());
                is_legal.then(|| {
                    t!(
                        swap2_computer_adds,
                        list = describe::moves(session.game(), OPENING_STONES)
                    )
                })
            }
        };
        let Some(words) = words else {
            return self.fail_turn(shared);
        };
        shared.session = session;
        announce(words, shared);
    }
}

pub(super) fn choose(choice: Choice, shared: &mut Shared) {
    let session = &mut shared.session;
    if session.computer_to_move() || !session.choose(choice) {
        return shared.say(t!(command_elsewhere));
    }
    session.view(usize::MAX);
    shared.recent.move_on(&shared.session);
    shared.say(describe::turn(&shared.session));
}

fn announce(words: String, shared: &mut Shared) {
    shared.say(sentences([words, describe::turn(&shared.session)]));
}
