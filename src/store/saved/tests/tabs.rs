//! What tabs share, and what each keeps for itself.

use super::{A, B, Device};
use crate::{
    coach::Topic,
    engine::Strength,
    store::{Action, Memory, Switch},
};

#[test]
fn turning_remember_on_in_a_second_tab_keeps_what_the_first_stored() {
    let mut device = Device::remembering();
    device
        .act(A, Action::SetStrength(Strength::EXPERT))
        .play(A, "h8i9g7");
    device.act(B, Action::SetRemember(true)).open(A);
    assert_eq!(device.games(A), ["h8i9g7"]);
    assert_eq!(device.tabs[A].state.settings().strength, Strength::EXPERT);
}

#[test]
fn a_game_played_on_in_two_tabs_becomes_two_and_each_tab_reloads_its_own() {
    let mut device = Device::remembering();
    device
        .play(A, "h8i9")
        .open(B)
        .play(A, "g7f6")
        .play(B, "a1")
        .reload(A)
        .reload(B);
    assert_eq!(device.games(A), ["h8i9g7f6", "h8i9a1"]);
    assert_eq!(device.games(B), ["h8i9a1", "h8i9g7f6"]);
}

#[test]
fn a_game_by_link_takes_one_place_and_the_players_own_stays() {
    let mut device = Device::remembering();
    device.play(A, "h8i9").open(B);
    for (link, answer) in [("a1", "b1"), ("a1b1c1", "d1"), ("a1b1c1d1e1", "f1")] {
        device
            .open(B)
            .act(B, Action::OpenLink(link.into()))
            .play(B, answer);
        assert!(device.reload(B).tabs[B].state.session().is_ready_to_send());
    }
    assert_eq!(device.open(B).games(B), ["a1b1c1d1e1f1", "h8i9"]);
}

#[test]
fn tabs_share_each_setting_and_every_solved_puzzle() {
    let mut device = Device::remembering();
    device.open(B).tabs[A].state.shared.progress.solved.push(7);
    device
        .act(A, Action::Set(Switch::ConfirmMoves, true))
        .act(B, Action::Set(Switch::ShowThreats, true))
        .hear(A);
    for tab in &device.tabs[..2] {
        let switches = [Switch::ConfirmMoves, Switch::ShowThreats]
            .map(|switch| tab.state.settings().is_on(switch));
        assert_eq!((switches, tab.state.solved()), ([true; 2], &[7][..]));
    }
}

#[test]
fn tabs_keep_the_best_of_each_others_progress() {
    let mut device = Device::remembering();
    device.open(B);
    for (tab, step, topic) in [(A, 7, Topic::Five), (B, 2, Topic::Fours)] {
        let progress = &mut device.tabs[tab].state.shared.progress;
        (progress.beaten, progress.lessons) = (Strength::from_number(step), vec![topic]);
    }
    device.tabs[A].state.shared.progress.difficulty = Strength::from_number(3);
    device
        .act(A, Action::NewGame)
        .act(B, Action::Set(Switch::Sound, true))
        .hear(A);
    for tab in &device.tabs[..2] {
        let progress = tab.state.progress();
        assert_eq!(
            [progress.beaten, progress.difficulty],
            [7, 3].map(Strength::from_number)
        );
        assert_eq!(progress.lessons, [Topic::Five, Topic::Fours]);
    }
}

#[test]
fn turning_remember_off_in_one_tab_stops_the_others() {
    let mut device = Device::remembering();
    device.open(B).storage = None;
    device.act(A, Action::SetRemember(false)).play(B, "h8");
    assert_eq!(
        (device.tabs[B].state.memory(), device.storage),
        (Memory::Off, None)
    );
}
