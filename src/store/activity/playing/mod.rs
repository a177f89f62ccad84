//! Playing the game: making moves, taking them back, looking back and asking for hints.

mod games;
mod ladder;
mod outcome;
mod starts;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;

use super::{Activity, Behaviour, Place, hint::HintStep};
use crate::{
    engine::Strength,
    job::{Advice, Job},
    rules::Point,
    store::{Action, Mark, NoticeArea, Settings, Shared, Stage, Step, Switch, describe},
    text::{all_of, sentences, t},
};

#[derive(Clone, Debug, Default)]
pub struct Playing {
    hint: HintStep,
    /// The worker has failed, so Casual, which needs none, plays this one move.
    has_stand_in: bool,
}

impl Behaviour for Playing {
    fn reduce(&mut self, action: Action, shared: &mut Shared) -> Option<Activity> {
        let before = (
            shared.session.position().clone(),
            shared.session.game().clone(),
        );
        match action {
            Action::Place(point) => self.play(point, shared),
            Action::AiMove(_, point) => self.reply(point, shared),
            Action::Undo if shared.session.is_looking_back() => {
                shared.session.view(usize::MAX);
                shared.say(t!(back_at_latest, status = shared.session.status()));
            }
            Action::Undo => undo(shared),
            Action::Redo => redo(shared),
            Action::View(moves) => view(moves, shared),
            Action::Step(step) => view(shared.session.after(step), shared),
            Action::Hint => self.ask_for_hint(shared),
            Action::Advise(_, Advice::Hint(hint)) => self.hint.give(Some(hint), &before.1, shared),
            Action::Decide(choice) => starts::choose(choice, shared),
            Action::Advise(_, Advice::Opening(opening)) => self.deal(&opening, shared),
            Action::Advise(_, Advice::Swap2(choice)) => self.computer_chooses(choice, shared),
            Action::WorkerFailed(_) if shared.session.computer_to_move() => self.fail_turn(shared),
            Action::WorkerFailed(_) if self.hint == HintStep::Wanted => {
                self.hint.give(None, &before.1, shared);
            }
            other => games::reduce(other, shared),
        }
        if *shared.session.position() != before.0 {
            self.hint = HintStep::None;
        }
        self.has_stand_in &= *shared.session.game() == before.1;
        None
    }

    fn place(&self) -> Place {
        Place::Play
    }

    fn can_step(&self, step: Step, Shared { session, .. }: &Shared) -> bool {
        session.after(step) != session.moves_shown()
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
        } else {
            matches!(session.stage(), Stage::Choosing(_)).then(|| describe::turn(session))
        }
    }

    fn job(&self, shared: &Shared) -> Option<Job> {
        let session = &shared.session;
        if session.computer_to_move() {
            return Some(self.turn_job(shared));
        }
        (self.hint == HintStep::Wanted).then(|| Job::Hint(session.game().clone()))
    }

    fn marks(&self, _: &Shared) -> Vec<Mark> {
        self.hinted_point().map(Mark::Hint).into_iter().collect()
    }
}

impl Playing {
    pub fn hint_text(&self) -> Option<String> {
        self.hint.text()
    }

    pub fn hinted_point(&self) -> Option<Point> {
        self.hint.point()
    }

    fn ask_for_hint(&mut self, shared: &mut Shared) {
        let is_opening = shared.session.is_opening();
        match self
            .refusal(shared)
            .or(is_opening.then(|| t!(hint_after_swap2)))
        {
            Some(reason) => shared.say(reason),
            None => {
                shared.session.note_help();
                self.hint.ask(shared);
            }
        }
    }

    fn play(&self, point: Point, shared: &mut Shared) {
        let before = shared.session.clone();
        match self.refusal(shared) {
            // The other reasons are plain to see.
            Some(reason) if shared.session.is_looking_back() => {
                shared.notify(NoticeArea::Game, reason)
            }
            Some(reason) => shared.say(reason),
            None => match shared.session.play(point) {
                Err(clause) => shared.say(t!(full_stop, clause)),
                Ok(()) => {
                    shared.recent.move_on(&shared.session);
                    games::keep_the_original(before, shared);
                    shared.credit_a_win();
                    announce_move(shared);
                }
            },
        }
    }

    fn reply(&mut self, point: Point, shared: &mut Shared) {
        if !matches!(self.job(shared), Some(Job::Move(..))) {
            return;
        }
        let game = shared.session.game();
        if !game.board().is_playable(point, game.turn()) || shared.session.play(point).is_err() {
            return self.call_stand_in(shared);
        }
        let (strength, weakest) = (
            self.strength(&shared.settings),
            &mut shared.session.players_mut().strength,
        );
        *weakest = Some(weakest.map_or(strength, |weakest| weakest.min(strength)));
        announce_move(shared);
    }

    fn strength(&self, settings: &Settings) -> Strength {
        if self.has_stand_in {
            settings.strength.min(Strength::CASUAL)
        } else {
            settings.strength
        }
    }

    fn call_stand_in(&mut self, shared: &mut Shared) {
        self.has_stand_in = true;
        shared.notify(
            NoticeArea::Game,
            t!(level_failed, name = shared.settings.strength),
        );
    }
}

fn view(moves: usize, shared: &mut Shared) {
    shared.session.view(moves);
    shared.say(describe::step(&shared.session));
}

/// Threats that are drawn are also said.
fn announce_move(shared: &mut Shared) {
    let game = shared.session.game();
    let are_drawn = shared.settings.is_on(Switch::ShowThreats) && !game.is_over();
    let threats =
        (are_drawn && !game.board().threats().is_empty()).then(|| describe::threats(game));
    let session = &shared.session;
    let is_news = session.is_ready_to_send()
        || game.goes_on_past_an_overline()
        || matches!(session.stage(), Stage::Choosing(_));
    // A foul has been told with its move.
    let meaning = session
        .meaning()
        .filter(|_| is_news || (game.is_over() && game.foul().is_none()));
    let offer = shared.step_up().or(shared.step_down());
    let offer = offer.map(|name| t!(step_offered, name));
    shared.say(sentences(
        [describe::last_move(game)]
            .into_iter()
            .chain(threats)
            .chain(meaning)
            .chain(offer),
    ));
}

fn undo(shared: &mut Shared) {
    let taken = shared.session.undo();
    if taken.is_some() {
        shared.session.note_help();
    }
    let words = match taken {
        Some(taken) if taken.is_empty() || shared.session.is_opening() => {
            sentences([t!(change_undone), describe::turn(&shared.session)])
        }
        Some(taken) => t!(
            took_back,
            points = all_of(&taken),
            status = shared.session.status()
        ),
        None => t!(nothing_to_undo),
    };
    shared.say(words);
}

fn redo(shared: &mut Shared) {
    let words = match shared.session.redo() {
        Some(restored) if restored.is_empty() => describe::turn(&shared.session),
        Some(restored) => t!(
            put_back,
            points = all_of(&restored),
            status = shared.session.status()
        ),
        None => t!(nothing_to_redo),
    };
    shared.say(words);
}
