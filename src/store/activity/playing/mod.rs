//! Playing the game: making moves, taking them back, looking back and asking for hints.

mod games;
mod hint;
#[cfg(test)]
mod tests;

use hint::HintStep;

use super::{Activity, Behaviour, ReviewAction, Reviewing, SolveAction, Solving, coach_failed};
use crate::{
    engine::Level,
    job::{Advice, Job},
    rules::Point,
    store::{Action, Mark, NoticeArea, Shared, Switch, describe},
    text::{all_of, sentences, t},
};

#[derive(Clone, Debug, Default)]
pub struct Playing {
    hint: Option<HintStep>,
}

impl Behaviour for Playing {
    fn reduce(&mut self, action: Action, shared: &mut Shared) -> Option<Activity> {
        let before = shared.session.position().clone();
        match action {
            Action::Place(point) => self.place(point, shared),
            Action::AiMove(_, point) => reply(point, shared),
            Action::Undo => undo(shared),
            Action::Redo => redo(shared),
            Action::View(moves) => {
                shared.session.view(moves);
                shared.say(describe::step(&shared.session));
            }
            Action::Hint => self.ask_for_hint(shared),
            Action::Advise(_, Advice::Hint(hint)) => self.give_hint(hint, shared),
            Action::WorkerFailed(_) if shared.session.computer_to_move() => {
                play_on_at_casual(shared)
            }
            Action::WorkerFailed(_) if self.hint == Some(HintStep::Wanted) => {
                self.hint = None;
                coach_failed(shared);
            }
            Action::Review(ReviewAction::Start) => return Some(Reviewing::start(shared)),
            Action::Solve(SolveAction::OpenPuzzles) => return Some(Solving::open_puzzles(shared)),
            other => games::reduce(other, shared),
        }
        if *shared.session.position() != before {
            self.hint = None;
        }
        None
    }

    fn status(&self, shared: &Shared) -> String {
        shared.session.status()
    }

    fn refusal(&self, Shared { session, .. }: &Shared) -> Option<String> {
        if session.is_looking_back() {
            Some(t!(cannot_play_earlier))
        } else if session.game().is_over() {
            Some(t!(game_is_over, status = session.status()))
        } else {
            session.computer_to_move().then(|| t!(wait_for_computer))
        }
    }

    fn job(
        &self,
        Shared {
            session, settings, ..
        }: &Shared,
    ) -> Option<Job> {
        if session.computer_to_move() {
            return Some(Job::Move(session.game().clone(), settings.level));
        }
        (self.hint == Some(HintStep::Wanted)).then(|| Job::Hint(session.game().clone()))
    }

    fn marks(&self) -> Vec<Mark> {
        self.hinted_point().map(Mark::Hint).into_iter().collect()
    }
}

impl Playing {
    fn place(&self, point: Point, shared: &mut Shared) {
        match self.refusal(shared) {
            // The other reasons are plain to see.
            Some(reason) if shared.session.is_looking_back() => {
                shared.notify(NoticeArea::Game, reason)
            }
            Some(reason) => shared.say(reason),
            None => match shared.session.play(point) {
                Err(clause) => shared.say(t!(full_stop, clause)),
                Ok(()) => {
                    shared.previous.clear();
                    shared.notice = None;
                    announce_move(shared);
                }
            },
        }
    }
}

fn reply(point: Point, shared: &mut Shared) {
    if shared.session.computer_to_move() {
        match shared.session.play(point) {
            Ok(()) => announce_move(shared),
            Err(_) => play_on_at_casual(shared),
        }
    }
}

/// Casual needs no worker.
fn play_on_at_casual(shared: &mut Shared) {
    shared.settings.level = Level::Casual;
    shared.notify(NoticeArea::Game, t!(levels_failed));
}

/// Threats that are drawn are also said.
fn announce_move(shared: &mut Shared) {
    let game = shared.session.game();
    let are_drawn = shared.settings.is_on(Switch::ShowThreats) && !game.is_over();
    let threats =
        (are_drawn && !game.board().threats().is_empty()).then(|| describe::threats(game));
    shared.say(sentences(
        [describe::last_move(game)].into_iter().chain(threats),
    ));
}

fn undo(shared: &mut Shared) {
    let words = match shared.session.undo() {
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
        Some(restored) => t!(
            put_back,
            points = all_of(&restored),
            status = shared.session.status()
        ),
        None => t!(nothing_to_redo),
    };
    shared.say(words);
}
