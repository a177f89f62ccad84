//! Playing the game: making moves, taking them back, looking back and asking for hints.

mod computer;
pub(in crate::store) mod games;
pub(in crate::store) mod ladder;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;

use super::{Behaviour, hint::HintStep};
use crate::{
    coach::Hint,
    job::{Job, Purpose},
    rules::{Breach, Choice, IllegalMove, Point, Stage, Turn},
    store::{Mark, NoticeArea, Shared, Step, Switch, Tab, describe, marks},
    text::{all_of, sentences, t},
    words::Explanation,
};

#[derive(Clone, Debug, Default)]
pub struct Playing {
    hint: HintStep,
    /// The worker has failed, so Casual, which needs none, plays this one move.
    has_stand_in: bool,
}

impl Playing {
    pub fn hint_shown(&self) -> Option<Explanation> {
        self.hint.explanation()
    }

    pub(in crate::store) fn decide(&mut self, choice: Choice, shared: &mut Shared) {
        let session = &mut shared.session;
        if !session.is_persons_turn_now() || session.take(Turn::Choose(choice)).is_err() {
            return shared.say(t!(command_elsewhere));
        }
        session.view(usize::MAX);
        shared.move_on();
        let session = &shared.session;
        shared.say(sentences!(session.turn_words(), session.link_prompt()));
        self.next_turn(shared);
    }

    /// A stone, or a fifth move to offer.
    fn place_in_the_opening(&mut self, point: Point, shared: &mut Shared) {
        let session = &mut shared.session;
        let is_an_offer = session.stage().wants_a_choice();
        let turn = match is_an_offer {
            true => Turn::Choose(Choice::Offer(point)),
            false => Turn::Place(point),
        };
        let refusal = match session.take(turn) {
            Ok(()) => {
                let prompt = session.meaning();
                shared.move_on();
                announce_move(shared);
                if is_an_offer {
                    shared.say(sentences!(t!(fifth_offered, point), prompt));
                }
                return self.next_turn(shared);
            }
            Err(Breach::NotNow) => {
                return shared.say(t!(full_stop, clause = IllegalMove::Taken(point)));
            }
            Err(Breach::TooFar(reach)) => t!(opening_too_far, count = 2 * reach + 1),
            Err(Breach::Symmetrical(twin)) if twin == point => t!(fifth_offered_already, point),
            Err(Breach::Symmetrical(twin)) => t!(fifth_symmetrical, point, twin),
            Err(Breach::NotOffered) => t!(fifth_not_offered, point),
        };
        shared.notify(NoticeArea::Game, refusal);
    }

    /// The game has changed.
    fn next_turn(&mut self, shared: &mut Shared) {
        *self = Self::default();
        self.ask(shared);
    }
}

impl Behaviour for Playing {
    fn tab(&self) -> Tab {
        Tab::Play
    }

    fn status(&self, shared: &Shared) -> String {
        shared.session.status()
    }

    fn refusal(&self, Shared { session, .. }: &Shared) -> Option<String> {
        if session.is_looking_back() {
            Some(t!(cannot_play_earlier))
        } else if session.game().is_over() {
            Some(t!(game_is_over, status = session.status()))
        } else if session.computer_to_move() {
            Some(t!(wait_for_computer))
        } else if !session.is_persons_turn_now() {
            let is_unsent = session.is_ready_to_send() && !session.is_sent();
            Some(if is_unsent {
                t!(link_send_back)
            } else {
                t!(wait_for_friend)
            })
        } else {
            matches!(session.stage(), Stage::Choosing(..)).then(|| session.turn_words())
        }
    }

    fn can_step(&self, step: Step, Shared { session, .. }: &Shared) -> bool {
        session.after(step) != session.moves_shown()
    }

    fn marks(&self, shared: &Shared) -> Vec<Mark> {
        let mut marks = marks::of_record(shared.session.tree());
        marks.extend(self.hint.marks());
        if !shared.session.is_looking_back() {
            marks.extend(marks::of_opening(&shared.session.opening()));
        }
        marks
    }

    fn ask(&self, shared: &mut Shared) {
        let turn = self.turn(shared);
        let hint =
            (self.hint == HintStep::Wanted).then(|| Job::Hint(shared.session.game().clone()));
        shared.requests.ask_or_cancel(Purpose::Turn, turn);
        shared.requests.ask_or_cancel(Purpose::Hint, hint);
    }

    fn do_without(&mut self, purpose: Purpose, shared: &mut Shared) {
        if purpose == Purpose::Turn {
            self.fail_turn(shared);
        } else {
            self.hint.give_up(shared);
        }
    }

    fn hear_hint(&mut self, hint: &Hint, shared: &mut Shared) {
        self.hint.hear(hint, &shared.session.game().clone(), shared);
    }

    fn place(&mut self, point: Point, shared: &mut Shared) {
        let before = shared.session.clone();
        match self.refusal(shared) {
            // The other reasons are plain to see.
            Some(reason)
                if shared.session.is_looking_back() || shared.session.is_ready_to_send() =>
            {
                shared.notify(NoticeArea::Game, reason)
            }
            Some(reason) => shared.say(reason),
            None if before.is_opening() => self.place_in_the_opening(point, shared),
            None => match shared.session.play(point) {
                Err(clause) => shared.say(t!(full_stop, clause)),
                Ok(()) => {
                    shared.move_on();
                    let result = before.stated_result();
                    games::keep_the_original(before, shared);
                    ladder::credit_a_win(shared);
                    announce_move(shared);
                    if let Some(status) = result {
                        let words = sentences!(shared.said.take(), t!(past_the_result, status));
                        shared.notify(NoticeArea::Game, words);
                    }
                    self.next_turn(shared);
                }
            },
        }
    }

    fn undo(&mut self, shared: &mut Shared) {
        let session = &mut shared.session;
        if session.is_looking_back() {
            session.view(usize::MAX);
            return shared.say(t!(back_at_latest, status = shared.session.status()));
        }
        let Some(taken) = session.undo() else {
            return shared.say(t!(nothing_to_undo));
        };
        session.note_help();
        let words = if taken.is_empty() || session.is_opening() {
            sentences!(t!(change_undone), session.turn_words())
        } else {
            t!(
                took_back,
                points = all_of(&taken),
                status = session.status()
            )
        };
        shared.say(words);
        self.next_turn(shared);
    }

    fn redo(&mut self, shared: &mut Shared) {
        let session = &mut shared.session;
        let words = match session.redo() {
            Some(restored) if restored.is_empty() => session.turn_words(),
            Some(restored) => t!(
                put_back,
                points = all_of(&restored),
                status = session.status()
            ),
            None => return shared.say(t!(nothing_to_redo)),
        };
        shared.say(words);
        self.next_turn(shared);
    }

    fn hint(&mut self, shared: &mut Shared) {
        let too_early = shared.session.is_opening().then(|| t!(hint_after_swap2));
        if let Some(reason) = self.refusal(shared).or(too_early) {
            return shared.say(reason);
        }
        shared.session.note_help();
        self.hint.advance(shared);
        self.ask(shared);
    }

    fn step(&mut self, step: Step, shared: &mut Shared) {
        self.view(shared.session.after(step), shared);
    }

    fn view(&mut self, moves: usize, shared: &mut Shared) {
        shared.session.view(moves);
        let markup = describe::markup(shared.session.tree());
        shared.say(sentences!(shared.session.step_words(), markup));
        if shared.session.is_looking_back() {
            self.hint = HintStep::None;
            shared.requests.cancel(Purpose::Hint);
        }
    }
}

/// Threats that are drawn are also said.
fn announce_move(shared: &mut Shared) {
    let game = shared.session.game();
    let are_drawn = shared.settings.is_on(Switch::ShowThreats) && !game.is_over();
    let threats =
        (are_drawn && !game.board().threats().is_empty()).then(|| describe::threats(game));
    let session = &shared.session;
    let is_news = session.is_ready_to_send()
        || game.idle_row().is_some()
        || matches!(session.stage(), Stage::Choosing(..))
        // Until the sixth move, each turn of a tournament opening is another kind.
        || (session.start().system().rule().is_some() && game.moves().len() <= 5);
    // A foul has been told with its move.
    let meaning = session
        .meaning()
        .filter(|_| is_news || (game.is_over() && game.foul().is_none()));
    let offer = ladder::step_up(shared).or(ladder::step_down(shared));
    let offer = offer.map(|name| t!(step_offered, name));
    shared.say(sentences!(
        describe::last_move(game),
        threats,
        meaning,
        offer
    ));
}
