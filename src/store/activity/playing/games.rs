//! Changing to another game. The one displaced goes to My games, so nothing asks for
//! confirmation.

use crate::{
    engine::Strength,
    rules::{Game, Rule, Stone},
    store::{
        Mode, NoticeArea, SavedGame, Session, Shared, Start, Terms, describe, session::Players,
    },
    text::{sentences, t},
};

pub fn play_again(shared: &mut Shared) {
    set_mode(shared.session.mode(), shared);
}

pub fn set_mode(mode: Mode, shared: &mut Shared) {
    new_game(mode, shared.session.game().rule(), shared);
}

pub fn set_start(start: Start, shared: &mut Shared) {
    shared.settings.start = start;
    play_again(shared);
}

pub fn set_rule(rule: Rule, shared: &mut Shared) {
    if shared.session.is_loaded() {
        replay_under(rule, shared);
    } else {
        new_game(shared.session.mode(), rule, shared);
    }
}

pub fn play_at(strength: Strength, shared: &mut Shared) {
    shared.settings.strength = strength;
    set_mode(Mode::Computer, shared);
    say_the_opponent(shared);
}

fn say_the_opponent(shared: &mut Shared) {
    shared.say(sentences([
        t!(new_game_against, name = shared.settings.strength),
        shared.session.turn_words(),
    ]));
}

pub fn begin(terms: Terms, shared: &mut Shared) {
    (shared.settings.strength, shared.settings.start) = (terms.strength, terms.start);
    if shared.session.mode() == Mode::TwoPlayers {
        return new_game(Mode::TwoPlayers, terms.rule, shared);
    }
    let players = Players::new(Mode::Computer, terms.player);
    shared.begin(fresh(terms.rule, players, shared));
    say_the_opponent(shared);
}

/// The colour of the next game. One from Swap2 was for that game alone.
pub fn next_colour(session: &Session) -> Stone {
    match session.start() {
        Start::Swap2 { .. } => Stone::Black,
        Start::Empty | Start::Even => session.player(),
    }
}

pub fn play_as(side: Stone, shared: &mut Shared) {
    let rule = shared.session.game().rule();
    shared.begin(fresh(rule, Players::new(Mode::Computer, side), shared));
    shared.say(t!(new_game_as, side));
}

pub fn reopen(game: &SavedGame, shared: &mut Shared) {
    shared.recent.take(game);
    shared.recent.previous.retain(|other| other != game);
    shared.begin(game.open());
    take_up_settings(shared);
    shared.say(t!(recent_opened, status = shared.session.status()));
}

pub fn play_from_here(shared: &mut Shared) {
    let session = &shared.session;
    if session.position() == session.game() {
        return shared.say(t!(already_latest));
    }
    branch_off(Players::new(session.mode(), session.player()), shared);
    shared.say(t!(playing_from_here, status = shared.session.status()));
}

fn fresh(rule: Rule, players: Players, shared: &Shared) -> Session {
    let mut session = Session::new(Game::new(rule), players);
    session.set_start(shared.settings.start);
    session
}

fn new_game(mode: Mode, rule: Rule, shared: &mut Shared) {
    let player = next_colour(&shared.session);
    let mut session = fresh(rule, Players::new(mode, player), shared);
    if mode == Mode::TwoPlayers {
        session.earlier_wins = shared.session.score();
    }
    shared.begin(session);
    shared.say(sentences([t!(new_game_begun), shared.session.turn_words()]));
}

fn replay_under(rule: Rule, shared: &mut Shared) {
    let old = &shared.session;
    let whole = old.under(rule);
    let is_whole = whole.is_some();
    let main_line = || Some(old.with_tree(old.tree().main_line().under(rule)?));
    let words = match whole.or_else(main_line) {
        Some(session) => {
            shared.begin(session);
            let status = shared.session.status();
            let changed = t!(rule_changed, name = rule, status, is_whole);
            sentences(
                [changed]
                    .into_iter()
                    .chain(describe::foul(shared.session.game())),
            )
        }
        None => {
            new_game(shared.session.mode(), rule, shared);
            t!(rule_does_not_fit, name = rule)
        }
    };
    shared.notify(NoticeArea::Game, words);
}

pub fn restore_previous(shared: &mut Shared) {
    let Some(game) = shared.recent.previous.pop() else {
        return;
    };
    shared.recent.take(&game);
    if let Some(displaced) = shared.replace_game(game.open()) {
        shared.recent.previous.insert(0, displaced);
    }
    take_up_settings(shared);
    shared.say(t!(previous_restored, status = shared.session.status()));
}

/// A game that comes back goes on at its own level, and the controls show how it began.
fn take_up_settings(
    Shared {
        session, settings, ..
    }: &mut Shared,
) {
    let players = session.players();
    if !players.loaded {
        settings.start = session.start();
    }
    if session.mode() == Mode::Computer {
        settings.strength = players.strength.unwrap_or(settings.strength);
    }
}

/// The first move in a loaded game that has been taken back starts another game, so the whole one is listed.
pub(super) fn keep_the_original(mut original: Session, shared: &mut Shared) {
    if original.is_only_imported() && original.can_redo() {
        while original.redo().is_some() {}
        original.players_mut().have_played = true;
        shared.recent.set_aside(original);
    }
}

/// The player has taken the whole game up, so it is kept like one that they played.
fn branch_off(players: Players, shared: &mut Shared) {
    shared.session.players_mut().have_played = true;
    let strength = shared.session.players().strength;
    let mut session = Session::new(
        shared.session.position().clone(),
        Players {
            strength,
            ..players
        },
    );
    session.note_help();
    if players.seats.mode() == Mode::TwoPlayers {
        session.earlier_wins = shared.session.earlier_wins;
    }
    shared.begin(session);
}

pub fn play_computer_from_here(shared: &mut Shared) {
    let session = &mut shared.session;
    if session.position().is_over() {
        return shared.say(t!(over_here));
    }
    let side = session.position().turn();
    let players = Players::new(Mode::Computer, side);
    // A record's players and result are its own.
    let has_more =
        session.can_redo() || session.start() != Start::Empty || session.heading().is_some();
    if session.position() != session.game() || has_more {
        branch_off(players, shared);
    } else {
        // No move is lost, so there is nothing to set aside.
        let (have_played, strength) = (session.is_worth_keeping(), session.players().strength);
        (*session.players_mut(), session.received) = (
            Players {
                have_played,
                strength,
                is_helped: !session.game().board().is_empty(),
                ..players
            },
            None,
        );
    }
    shared.say(t!(
        playing_computer_as,
        side,
        status = shared.session.status()
    ));
}
