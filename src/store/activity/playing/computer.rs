//! The computer's turns: a move, an opening's first stones, or a choice in Swap2.

use super::{Playing, announce_move};
use crate::{
    engine::{Strength, Swap2Choice},
    job::Job,
    rules::{Game, Point, Stone},
    store::{
        Choice, NoticeArea, Session, Settings, Shared, Start, activity::Behaviour, describe,
        session::OPENING_STONES,
    },
    text::{sentences, t},
};

impl Playing {
    /// The thinking for it, if it is the computer's.
    pub(super) fn turn(
        &self,
        Shared {
            session, settings, ..
        }: &Shared,
    ) -> Option<Job> {
        let (game, strength) = (session.game().clone(), self.strength(settings));
        session.computer_to_move().then(|| {
            if session.is_opening() && game.moves().is_empty() {
                Job::Opening(game.rule())
            } else if session.stage().choices().is_empty() {
                Job::Move(game, strength)
            } else {
                Job::Swap2(game, strength)
            }
        })
    }

    pub(in crate::store) fn hear_move(&mut self, point: Point, shared: &mut Shared) {
        let game = shared.session.game();
        let is_legal = matches!(self.turn(shared), Some(Job::Move(..)))
            && game.board().is_playable(point, game.turn());
        if !is_legal || shared.session.play(point).is_err() {
            return self.fail_turn(shared);
        }
        let strength = self.strength(&shared.settings);
        let weakest = &mut shared.session.players_mut().strength;
        *weakest = Some(weakest.map_or(strength, |weakest| weakest.min(strength)));
        announce_move(shared);
        self.next_turn(shared);
    }

    pub(in crate::store) fn hear_opening(&mut self, opening: &Game, shared: &mut Shared) {
        let (mut session, moves) = (shared.session.clone(), opening.points());
        let is_legal = moves.len() == OPENING_STONES && play(&mut session, &moves);
        let words = is_legal.then(|| t!(opening_dealt, list = describe::moves(session.game(), 0)));
        self.finish_turn(session, words, shared);
    }

    pub(in crate::store) fn hear_choice(&mut self, choice: Swap2Choice, shared: &mut Shared) {
        let mut session = shared.session.clone();
        let mut take =
            |side| (session.choose(Choice::Take(side))).then(|| t!(swap2_computer_takes, side));
        let words = match choice {
            Swap2Choice::TakeBlack => take(Stone::Black),
            Swap2Choice::TakeWhite => take(Stone::White),
            Swap2Choice::PlaceTwo(points) => {
                let is_legal = session.choose(Choice::AddTwo) && play(&mut session, &points);
                let list = describe::moves(session.game(), OPENING_STONES);
                is_legal.then(|| t!(swap2_computer_adds, list))
            }
        };
        self.finish_turn(session, words, shared);
    }

    pub(super) fn fail_turn(&mut self, shared: &mut Shared) {
        let words = if matches!(self.turn(shared), Some(Job::Move(..))) {
            self.has_stand_in = true;
            t!(level_failed, name = shared.settings.strength)
        } else if shared.session.choose(Choice::Take(Stone::White)) {
            t!(swap2_failed)
        } else {
            shared.session.set_start(Start::Empty);
            t!(opening_failed)
        };
        shared.notify(NoticeArea::Game, words);
        self.ask(shared);
    }

    /// There are no `words` for a turn that could not be played.
    fn finish_turn(&mut self, session: Session, words: Option<String>, shared: &mut Shared) {
        let Some(words) = words else {
            return self.fail_turn(shared);
        };
        shared.say(sentences!(words, session.turn_words()));
        shared.session = session;
        self.next_turn(shared);
    }

    fn strength(&self, settings: &Settings) -> Strength {
        if self.has_stand_in {
            settings.strength.min(Strength::CASUAL)
        } else {
            settings.strength
        }
    }
}

/// False if one of the moves cannot be played.
fn play(session: &mut Session, moves: &[Point]) -> bool {
    moves.iter().all(|&point| session.play(point).is_ok())
}
