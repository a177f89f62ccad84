//! What tabs share, and what each keeps for itself.

use gomoku::{
    engine::Strength,
    store::{Action, ListAction, Mode, Switch},
};

use crate::common::device::{A, B, Device};

#[test]
fn a_tab_that_was_open_when_the_switch_went_on_keeps_its_game() {
    let mut device = Device::for_two();
    device
        .act(B, Action::SetMode(Mode::TwoPlayers))
        .play(A, "a1")
        .act(A, Action::Keep(true));
    device.hear(B).play(B, "h8i9").reload(B);
    assert_eq!(
        (device.shows(B), device.games(B)),
        ("h8i9".into(), vec!["h8i9".into(), "a1".into()])
    );
}

#[test]
fn a_game_that_two_tabs_play_on_at_one_instant_becomes_two_and_each_reloads_its_own() {
    let mut device = Device::keeping();
    device.play(A, "h8i9").open(B).is_slow = true;
    device
        .play(A, "g7")
        .play(B, "a1")
        .reload(A)
        .reload(B)
        .settle();
    assert_eq!([device.shows(A), device.shows(B)], ["h8i9g7", "h8i9a1"]);
    assert_eq!(device.open(2).settle().games(2), ["h8i9a1", "h8i9g7"]);
}

#[test]
fn a_tab_that_only_shows_an_earlier_position_adds_no_entry() {
    let mut device = Device::keeping();
    device
        .play(A, "h8")
        .open(B)
        .play(A, "i9g7")
        .reload(B)
        .act(B, Action::NewGame);
    assert_eq!(device.open(2).games(2), ["h8i9g7"]);
}

#[test]
fn tabs_share_each_setting_and_keep_the_best_of_each_others_progress() {
    let mut device = Device::default();
    device.import(
        A,
        "gomoku backup 1\nbeaten 3=\nlesson five=\nsolved 7=\nplace fours=2\nend",
    );
    device.import(
        B,
        "gomoku backup 1\nbeaten 2=\nlesson threats=\nsolved 5=\nend",
    );
    device.act(A, Action::Set(Switch::ConfirmMoves, true));
    device
        .act(B, Action::SetStrength(Strength::CLUB))
        .hear(A)
        .open(2);
    let all = "gomoku backup 1\nlevel=3\non confirm=\nbeaten 3=\nlesson five=\nlesson threats=\n\
        place fours=2\nsolved 5=\nsolved 7=\nend\n";
    assert_eq!([A, B, 2].map(|tab| device.state(tab).backup()), [all; 3]);
}

#[test]
fn erasing_reaches_every_tab_and_nothing_comes_back_from_one() {
    let mut device = Device::keeping();
    device.play(A, "h8").open(B).act(A, Action::Erase).hear(B);
    assert!(device.act(A, Action::Keep(true)).hear(B).records.is_empty());
    assert_eq!((device.games(B).len(), device.shows(B)), Default::default());
}

#[test]
fn a_move_made_as_another_tab_turns_the_switch_off_is_not_left_behind() {
    let mut device = Device::keeping();
    device.open(B).is_slow = true;
    device.play(B, "h8").act(A, Action::Keep(false)).advance(A);
    assert_eq!(device.hear(B).settle().dump(), "gomoku keep=no");
}

#[test]
fn a_tab_that_lies_open_brings_back_no_game_and_no_earlier_version() {
    let mut device = Device::keeping();
    device
        .act(A, Action::SetMode(Mode::Computer))
        .play(A, "h8")
        .open(B);
    device
        .act(A, Action::Undo)
        .play(A, "g7")
        .act(A, Action::NewGame);
    device
        .act(A, Action::Set(Switch::ShowThreats, true))
        .hear(B);
    assert_eq!(device.reload(B).games(A), ["g7"]);

    let mut device = Device::keeping();
    device
        .play(A, "h8")
        .open(B)
        .act(A, Action::Keep(false))
        .hear(B);
    device.play(A, "i9").act(A, Action::Keep(true)).hear(B);
    assert_eq!(device.games(A), ["h8i9"]);
    let games = device.listed(A).into();
    device.act(A, ListAction::Delete(games)).reload(B);
    assert!(device.records.is_empty());
}
