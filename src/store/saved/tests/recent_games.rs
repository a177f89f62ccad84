//! What enters and leaves My games.

use super::{A, B, Device, collection};
use crate::{
    rules::Point,
    store::{Action, RecentAction, recent::MOST_GAMES},
};

#[test]
fn playing_from_an_earlier_move_keeps_the_whole_game() {
    for mut device in [Device::default(), Device::remembering()] {
        device
            .import(A, "h8i9g7f6")
            .act(A, Action::View(1))
            .act(A, Action::PlayFromHere)
            .play(A, "a1");
        assert_eq!(device.games(A), ["h8a1", "h8i9g7f6"]);
    }
}

#[test]
fn playing_on_in_a_loaded_game_after_undo_keeps_the_whole_game() {
    let mut device = Device::default();
    device
        .import(A, "h8i9g7")
        .act(A, Action::Undo)
        .act(A, Action::Undo)
        .play(A, "a1b2");
    assert_eq!(device.games(A), ["h8a1b2", "h8i9g7"]);
}

#[test]
fn importing_the_same_file_again_changes_nothing_and_says_the_same() {
    let mut device = Device::remembering();
    device
        .play(A, "h8i9")
        .act(A, Action::Undo)
        .act(A, Action::NewGame)
        .play(A, "g7f6")
        .act(A, Action::Undo);
    let own = device.tabs[A].state.export_games();
    assert_eq!(device.import(A, &own).games(A), ["g7", "h8"]);
    let file = collection(Point::all().take(60));
    let games = device.import(A, &file).games(A);
    assert_eq!(device.import(A, &file).games(A), games);
    assert!(device.tabs[A].state.said().contains("11 games did not fit"));
}

#[test]
fn side_lines_and_redo_are_stored_and_exported() {
    let mut device = Device::remembering();
    device
        .play(A, "h8i9g7")
        .act(A, Action::Undo)
        .act(A, Action::Undo)
        .play(A, "a1b2")
        .act(A, Action::Undo);
    device.act(A, Action::NewGame).play(A, "c3").open(A);
    assert_eq!(
        device.saved().recent.games[0].text(),
        "two-players black 0 played 1,h8a1,2:b2,1:i9g7"
    );

    let mut other = Device::default();
    other.import(A, &device.tabs[A].state.export_games());
    assert_eq!(other.games(A), ["c3", "h8a1"]);
    assert_eq!(
        other.tabs[A].state.recent().games[0].text(),
        device.saved().recent.games[0].text()
    );
}

#[test]
fn the_last_fifty_are_listed_and_fit_on_another_device() {
    let mut device = Device::remembering();
    let games = device.fill(60).open(A).games(A);
    assert_eq!(
        (games.len(), &*games[0], &*games[MOST_GAMES]),
        (51, "o4o15", "j1o15")
    );
    let export = device.tabs[A].state.export_games();
    assert_eq!(Device::default().import(A, &export).games(A), games);
    assert_eq!(device.import(A, &export).games(A), games);
}

#[test]
fn an_import_pushes_out_no_game_that_was_played_and_says_what_did_not_fit() {
    let mut device = Device::remembering();
    let played = device.fill(45).games(A);
    device.import(A, &collection(Point::all().skip(100).take(10)));
    assert!(device.tabs[A].state.said().contains("4 games did not fit"));
    // Earlier imports make way, and so does the one on the board.
    device
        .import(A, &collection(Point::all().skip(120).take(3)))
        .import(A, "h8i9")
        .import(A, "h8i10");
    let games = device.act(A, Action::NewGame).open(A).games(A);
    assert!(played.iter().all(|game| games.contains(game)) && games.len() == 51);

    let played = device.fill(60).games(A);
    let games = device
        .import(A, "h8i9")
        .act(A, Action::OpenLink("h8".into()))
        .open(A)
        .games(A);
    assert_eq!(games[1..], played);
}

#[test]
fn a_record_with_no_moves_leaves_the_game() {
    let mut device = Device::remembering();
    assert_eq!(device.play(A, "h8").import(A, "(;SZ[15])").games(A), ["h8"]);
    assert!(device.tabs[A].state.said().contains("no moves"));
}

#[test]
fn a_deleted_game_goes_from_every_tab_and_can_be_put_back() {
    let mut device = Device::remembering();
    let doomed = device.fill(3).open(B).saved().recent.games[0].clone();
    assert_eq!(
        device.act(A, RecentAction::Delete(doomed)).hear(B).games(B),
        ["c1o15", "a1o15"]
    );
    assert_eq!(
        device.act(A, RecentAction::PutBack).hear(B).games(B),
        ["c1o15", "b1o15", "a1o15"]
    );
}
