//! Changing to another game. The one displaced is set aside, so nothing asks for confirmation.

use std::mem;

use crate::{
    records::Imported,
    rules::Game,
    store::{Action, Mode, NoticeArea, Session, Shared},
    text::{sentences, t},
};

pub(super) fn reduce(action: Action, shared: &mut Shared) {
    let (mode, player) = (shared.session.mode(), shared.session.player());
    match action {
        Action::NewGame => new_game(mode, shared),
        Action::SetMode(mode) => new_game(mode, shared),
        Action::PlayAs(side) => {
            begin(Session::new(Game::default(), Mode::Computer, side), shared);
            shared.say(t!(new_game_as, side));
        }
        Action::Load(imported, area) => load(imported, area, shared),
        Action::RestorePrevious => restore_previous(shared),
        Action::PlayFromHere if shared.session.is_looking_back() => {
            begin(
                Session::new(shared.session.position().clone(), mode, player),
                shared,
            );
            shared.say(t!(playing_from_here, status = shared.session.status()));
        }
        Action::PlayFromHere => shared.say(t!(already_latest)),
        Action::PlayComputerFromHere => play_computer_from_here(shared),
        _ => {}
    }
}

/// Starts `session`, and sets the current one aside if a person has played in it.
fn begin(session: Session, shared: &mut Shared) {
    let displaced = mem::replace(&mut shared.session, session);
    if displaced.is_worth_keeping() {
        shared.previous.push(displaced);
    }
    shared.notice = None;
}

fn new_game(mode: Mode, shared: &mut Shared) {
    begin(
        Session::new(Game::default(), mode, shared.session.player()),
        shared,
    );
    shared.say(t!(new_game_begun, status = shared.session.status()));
}

fn load(Imported { game, note }: Imported, area: NoticeArea, shared: &mut Shared) {
    let count = game.moves().len();
    begin(Session::loaded(game, shared.session.player()), shared);
    let loaded = t!(game_loaded, count, status = shared.session.status());
    shared.notify(area, sentences([loaded].into_iter().chain(note)));
}

fn restore_previous(shared: &mut Shared) {
    let Some(session) = shared.previous.pop() else {
        return;
    };
    // Such as a game from a link, which could not be had again.
    let displaced = mem::replace(&mut shared.session, session);
    if displaced.is_worth_keeping() {
        shared.previous.insert(0, displaced);
    }
    shared.session.view(usize::MAX);
    shared.notice = None;
    shared.say(t!(previous_restored, status = shared.session.status()));
}

fn play_computer_from_here(shared: &mut Shared) {
    let position = shared.session.position().clone();
    if position.is_over() {
        return shared.say(t!(over_here));
    }
    let side = position.turn();
    let session = Session::new(position, Mode::Computer, side);
    if shared.session.is_looking_back() || shared.session.can_redo() {
        begin(session, shared);
    } else {
        // No move is lost, so there is nothing to set aside.
        (shared.session, shared.notice) = (session, None);
    }
    shared.say(t!(
        playing_computer_as,
        side,
        status = shared.session.status()
    ));
}
