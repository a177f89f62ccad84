//! Changing to another game. The one displaced goes to Recent games, so nothing asks for
//! confirmation.

use super::outcome;
use crate::{
    rules::{Game, Rule, Stone, Tree},
    store::{Action, Mode, NoticeArea, Session, Shared, Start, describe, session::Players},
    text::{sentences, t},
};

pub(super) fn reduce(action: Action, shared: &mut Shared) {
    let (mode, player) = (shared.session.mode(), shared.session.player());
    let rule = shared.session.game().rule();
    match action {
        Action::NewGame => new_game(mode, rule, shared),
        Action::PlayAt(strength) => {
            shared.settings.strength = strength;
            new_game(Mode::Computer, rule, shared);
            shared.say(sentences([
                t!(new_game_against, name = strength),
                describe::turn(&shared.session),
            ]));
        }
        Action::SetMode(mode) => new_game(mode, rule, shared),
        Action::SetRule(rule) if shared.session.is_loaded() => change_rule(rule, shared),
        Action::SetRule(rule) => new_game(mode, rule, shared),
        Action::SetStart(start) => {
            shared.settings.start = start;
            new_game(mode, rule, shared);
        }
        Action::PlayAs(side) => {
            shared.begin(fresh(rule, Players::new(Mode::Computer, side), shared));
            shared.say(t!(new_game_as, side));
        }
        Action::OpenLink(game) => open_link(game, shared),
        Action::RestorePrevious => restore_previous(shared),
        Action::PlayFromHere if shared.session.position() != shared.session.game() => {
            play_from_here(Players::new(mode, player), shared);
            shared.say(t!(playing_from_here, status = shared.session.status()));
        }
        Action::PlayFromHere => shared.say(t!(already_latest)),
        Action::PlayComputerFromHere => play_computer_from_here(shared),
        _ => {}
    }
}

fn fresh(rule: Rule, players: Players, shared: &Shared) -> Session {
    let mut session = Session::new(Game::new(rule), players);
    session.set_start(shared.settings.start);
    session
}

fn new_game(mode: Mode, rule: Rule, shared: &mut Shared) {
    // A colour from Swap2 was for that game alone.
    let player = match shared.session.start() {
        Start::Swap2 { .. } => Stone::Black,
        _ => shared.session.player(),
    };
    let mut session = fresh(rule, Players::new(mode, player), shared);
    if mode == Mode::TwoPlayers {
        session.earlier_wins = outcome::score(&shared.session);
    }
    shared.begin(session);
    shared.say(sentences([
        t!(new_game_begun),
        describe::turn(&shared.session),
    ]));
}

fn change_rule(rule: Rule, shared: &mut Shared) {
    let old = &shared.session;
    let whole = old.tree().under(rule);
    let is_whole = whole.is_some();
    let words = match whole.or_else(|| Tree::new(old.game().clone()).under(rule)) {
        Some(tree) => {
            let mut session = Session::of_tree(tree, old.players());
            session.received = old.received;
            session.allow_redo(old.undone());
            shared.begin(session);
            t!(
                rule_changed,
                name = rule,
                status = shared.session.status(),
                is_whole
            )
        }
        None => {
            new_game(shared.session.mode(), rule, shared);
            t!(rule_does_not_fit, name = rule)
        }
    };
    shared.notify(NoticeArea::Settings, words);
}

fn open_link(game: Game, shared: &mut Shared) {
    let mut session = Session::new(game, Players::of_a_record(shared.session.player()));
    session.received = Some(session.game().moves().len());
    shared.load(session, None, NoticeArea::Game);
    if let Some(prompt) = outcome::link_prompt(&shared.session) {
        shared.notice = None;
        shared.say(prompt);
    }
}

fn restore_previous(shared: &mut Shared) {
    let Some(game) = shared.recent.previous.pop() else {
        return;
    };
    shared.recent.take(&game);
    if let Some(displaced) = shared.replace_game(game.open()) {
        shared.recent.previous.insert(0, displaced);
    }
    shared.say(t!(previous_restored, status = shared.session.status()));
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
fn play_from_here(players: Players, shared: &mut Shared) {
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
    if players.mode == Mode::TwoPlayers {
        session.earlier_wins = shared.session.earlier_wins;
    }
    shared.begin(session);
}

fn play_computer_from_here(shared: &mut Shared) {
    let session = &mut shared.session;
    if session.position().is_over() {
        return shared.say(t!(over_here));
    }
    let side = session.position().turn();
    let players = Players::new(Mode::Computer, side);
    if session.position() != session.game() || session.can_redo() || session.start() != Start::Empty
    {
        play_from_here(players, shared);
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
