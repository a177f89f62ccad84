//! Changing to another game. The one displaced stays in My games, so nothing asks for
//! confirmation.

use crate::{
    engine::Strength,
    rules::{Game, NamedOpening, Rule, Stone},
    store::{
        Mode, NoticeArea, SavedGame, Session, Shared, Start, Terms, describe, session::Players,
    },
    text::{sentences, t},
};

pub fn play_again(shared: &mut Shared) {
    new_game(shared.session.mode(), shared.terms(), shared);
}

pub fn set_mode(mode: Mode, shared: &mut Shared) {
    let terms = Terms {
        by_link: false,
        // It was given against another opponent.
        head_start: 0,
        ..shared.terms()
    };
    new_game(mode, terms, shared);
}

pub fn set_start(start: Start, shared: &mut Shared) {
    shared.settings.start = start;
    let rule = start
        .system()
        .rule()
        .unwrap_or(shared.session.game().rule());
    new_game(
        shared.session.mode(),
        Terms {
            rule,
            start,
            ..shared.terms()
        },
        shared,
    );
}

pub fn set_rule(rule: Rule, shared: &mut Shared) {
    if shared.session.is_loaded() {
        replay_under(rule, shared);
    } else {
        start_under(rule, shared);
    }
}

pub fn play_at(strength: Strength, shared: &mut Shared) {
    shared.settings.strength = strength;
    set_mode(Mode::Computer, shared);
    say_the_opponent(shared);
}

fn say_the_opponent(shared: &mut Shared) {
    shared.say(sentences!(
        t!(new_game_against, name = shared.settings.strength),
        (shared.session.head_start() > 0)
            .then(|| describe::stones(shared.session.game(), shared.session.player())),
        shared.session.turn_words()
    ));
}

pub fn begin(terms: Terms, shared: &mut Shared) {
    (shared.settings.strength, shared.settings.start) = (terms.strength, terms.start);
    new_game(shared.session.mode(), terms, shared);
    if shared.session.mode() == Mode::Computer {
        say_the_opponent(shared);
    }
}

pub fn play_as(side: Stone, shared: &mut Shared) {
    let terms = Terms {
        player: side,
        ..shared.terms()
    };
    new_game(Mode::Computer, terms, shared);
    shared.say(t!(new_game_as, side));
}

pub fn play_opening(opening: NamedOpening, side: Stone, shared: &mut Shared) {
    let mut session = Session::new(opening.game(), Players::new(Mode::Computer, side));
    session.players_mut().given = session.game().moves().len();
    session.note_help();
    shared.begin(session);
    let status = shared.session.status();
    shared.say(sentences!(
        t!(opening_is, name = opening),
        t!(playing_computer_as, side, status)
    ));
}

pub fn reopen(game: &SavedGame, shared: &mut Shared) {
    let Some(session) = game.session() else {
        return shared.say(t!(full_stop, clause = t!(games_damaged)));
    };
    shared.resume(session, game.clone());
    take_up_settings(shared);
    let (name, status) = (shared.session.opponent_words(), shared.session.status());
    shared.say(t!(games_opened, name, status));
}

pub fn play_from_here(shared: &mut Shared) {
    let session = &shared.session;
    if session.position() == session.game() {
        return shared.say(t!(already_latest));
    }
    branch_off(Players::new(session.mode(), session.player()), shared);
    shared.say(t!(playing_from_here, status = shared.session.status()));
}

fn start_under(rule: Rule, shared: &mut Shared) {
    new_game(
        shared.session.mode(),
        Terms {
            rule,
            ..shared.terms()
        },
        shared,
    );
}

fn new_game(mode: Mode, terms: Terms, shared: &mut Shared) {
    let Terms {
        start, head_start, ..
    } = terms.settled();
    let game =
        Game::sized(terms.rule, terms.size).with_head_start(mode.weaker(terms.player), head_start);
    let session = if mode == Mode::TwoPlayers && terms.by_link {
        Session::for_a_friend(game, start)
    } else {
        let mut session = Session::new(game, Players::new(mode, terms.player));
        session.set_start(start);
        if head_start > 0 {
            session.note_help();
        }
        if mode == Mode::TwoPlayers {
            session.earlier_wins = shared.session.score();
        }
        session
    };
    shared.begin(session);
    let session = &shared.session;
    shared.say(sentences!(
        t!(new_game_begun),
        session.turn_words(),
        session.link_prompt()
    ));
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
            sentences!(changed, describe::foul(shared.session.game()))
        }
        None => {
            start_under(rule, shared);
            t!(rule_does_not_fit, name = rule)
        }
    };
    shared.notify(NoticeArea::Game, words);
}

pub fn restore_previous(shared: &mut Shared) {
    let Some(game) = shared.previous_game().cloned() else {
        return;
    };
    shared.previous.retain(|&id| id != game.id());
    if let Some(displaced) = shared.replace_game(game.session().unwrap_or_default(), Some(game)) {
        shared.previous.insert(0, displaced);
    }
    take_up_settings(shared);
    shared.say(t!(previous_restored, status = shared.session.status()));
}

/// A game that comes back goes on at its own level, and the controls show how it began.
pub fn take_up_settings(
    Shared {
        session, settings, ..
    }: &mut Shared,
) {
    let players = session.players();
    if !players.have_played || players.loaded || session.is_by_link() {
        return;
    }
    settings.start = session.start();
    if session.mode() == Mode::Computer {
        settings.strength = players
            .step
            .or(players.strength)
            .unwrap_or(settings.strength);
    }
}

/// The first move in a loaded game that has been taken back starts another game, so the whole one stays listed.
pub(super) fn keep_the_original(mut original: Session, shared: &mut Shared) {
    if original.is_only_imported() && original.can_redo() {
        while original.redo().is_some() {}
        original.players_mut().have_played = true;
        let session = std::mem::replace(&mut shared.session, original);
        shared.replace_game(session, None);
    }
}

/// The player has taken the whole game up, so it is kept like one that they played.
fn branch_off(players: Players, shared: &mut Shared) {
    shared.session.players_mut().have_played |= shared.session.is_worth_keeping();
    let strength = shared.session.players().strength;
    let mut session = Session::new(
        shared.session.position().clone(),
        Players {
            strength,
            ..players
        },
    );
    if !session.game().board().is_empty() || shared.session.can_undo() {
        session.note_help();
    }
    if players.seats.mode() == Mode::TwoPlayers {
        session.earlier_wins = shared.session.earlier_wins;
    } else {
        session.players_mut().given = session.game().moves().len();
    }
    shared.begin(session);
}

pub fn play_computer_from_here(shared: &mut Shared) {
    let session = &shared.session;
    if session.position().is_over() {
        return shared.say(t!(over_here));
    }
    let side = session.position().turn();
    let is_so_already = session.mode() == Mode::Computer && session.player() == side;
    if !is_so_already || session.position() != session.game() || session.is_opening() {
        branch_off(Players::new(Mode::Computer, side), shared);
    }
    shared.say(t!(
        playing_computer_as,
        side,
        status = shared.session.status()
    ));
}
