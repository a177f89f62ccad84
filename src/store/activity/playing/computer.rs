//! The computer's turns: a move, or its part in an opening.

use super::{Playing, announce_move};
use crate::{
    engine::Strength,
    job::Job,
    rules::{Choice, Point, Stone, Turn},
    store::{NoticeArea, Settings, Shared, Start, activity::Behaviour, describe},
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
        let strength = self.strength(settings);
        session
            .computer_to_move()
            .then(|| match session.is_opening() {
                true => Job::Opening(session.opening(), strength),
                false => Job::Move(session.game().clone(), strength),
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

    pub(in crate::store) fn hear_opening(&mut self, turns: &[Turn], shared: &mut Shared) {
        let (mut session, mut words) = (shared.session.clone(), Vec::new());
        for &turn in turns {
            if !session.computer_to_move() || session.take(turn).is_err() {
                return self.fail_turn(shared);
            }
            if let Turn::Choose(Choice::Take(side)) = turn {
                words.push(t!(swap2_computer_takes, side));
            }
        }
        if session.is_opening() && session.computer_to_move() {
            return self.fail_turn(shared);
        }
        let before = shared.session.game().moves().len();
        let list = describe::moves(session.game(), before);
        words.push(match session.game().moves().len() - before {
            0 => String::new(),
            1 => describe::last_move(session.game()),
            2 => t!(swap2_computer_adds, list),
            _ => t!(opening_dealt, list),
        });
        shared.say(sentences!(sentences(words), session.turn_words()));
        shared.session = session;
        self.next_turn(shared);
    }

    pub(super) fn fail_turn(&mut self, shared: &mut Shared) {
        let words = if matches!(self.turn(shared), Some(Job::Move(..))) {
            self.has_stand_in = true;
            t!(level_failed, name = shared.settings.strength)
        } else if shared
            .session
            .take(Turn::Choose(Choice::Take(Stone::White)))
            .is_ok()
        {
            t!(swap2_failed)
        } else {
            shared.session.set_start(Start::EMPTY);
            t!(opening_failed)
        };
        shared.notify(NoticeArea::Game, words);
        self.ask(shared);
    }

    fn strength(&self, settings: &Settings) -> Strength {
        if self.has_stand_in {
            settings.strength.min(Strength::CASUAL)
        } else {
            settings.strength
        }
    }
}
