//! The one file with games, progress and settings.

use gomoku::store::{Action, ListAction, Switch};

use crate::common::device::{A, Device};

fn home() -> Device {
    let mut device = Device::keeping();
    device.import(A, "gomoku backup 1\nbeaten 3=\nsolved 7=\nname=Лена\nend");
    device
        .act(A, Action::Set(Switch::Sound, true))
        .import(A, "(;PB[小林];B[aa]C[a\nb])(;B[bb])");
    let game = device
        .act(A, Action::NewGame)
        .play(A, "h8i9")
        .listed(A)
        .remove(0);
    device.act(A, ListAction::Rename(game, "a=b".into()));
    device
}

#[test]
fn an_empty_device_gets_everything_however_the_file_was_saved() {
    let file = home().state(A).backup();
    let windows = format!("\u{feff}{}\r\n", file.replace('\n', "\r\n"));
    for text in [&file, &windows, file.trim_end()] {
        assert_eq!(
            Device::default().import(A, text).open(A).state(A).backup(),
            file
        );
    }
}

#[test]
fn restoring_merges_and_loses_nothing() {
    let (mut home, mut away) = (home(), Device::keeping());
    away.import(A, "gomoku backup 1\nbeaten 4=\nsolved 9=\nend")
        .play(A, "c3");
    let early = home.state(A).backup();
    let shared = away
        .import(A, &early)
        .listed(A)
        .into_iter()
        .find(|it| it.title() == "a=b");
    assert_eq!(away.state(A).solved(), [7, 9]);
    assert!(away.state(A).backup().contains("beaten 4="));

    away.act(A, ListAction::Open(shared.unwrap())).play(A, "g7");
    let sorted = |device: &mut Device| {
        let mut games = device.games(A);
        games.sort();
        games
    };
    assert_eq!(
        sorted(away.import(A, &early)),
        ["a15", "b14", "c3", "h8i9g7"]
    );
    let other = home.play(A, "o1").state(A).backup();
    assert_eq!(
        sorted(away.import(A, &other)),
        ["a15", "b14", "c3", "h8i9g7", "h8i9o1"]
    );
}

#[test]
fn a_damaged_cut_or_newer_file_says_so_and_gives_what_it_can() {
    let file = home().state(A).backup();
    let cut = &file[..file.len() - "9\nend\n".len()];
    for (text, words, games) in [
        (
            &*file.replace("h8i9", "h8i8"),
            "Damaged",
            &["damaged", "a15", "b14"][..],
        ),
        (cut, "cut short", &["a15", "b14"]),
        (&file.replace("backup 1", "backup 2"), "newer version", &[]),
    ] {
        let mut device = Device::default();
        assert_eq!(device.import(A, text).games(A), games);
        assert!(device.said(A).contains(words), "{}", device.said(A));
    }
}

#[test]
fn a_game_that_was_named_since_is_not_restored_beside_itself() {
    for title in ["a", "b", "c", "d", "e", "f"] {
        let mut device = Device::keeping();
        let (file, game) = (
            device.play(A, "h8").state(A).backup(),
            device.listed(A).remove(0),
        );
        device
            .act(A, ListAction::Rename(game, title.into()))
            .import(A, &file);
        assert_eq!(
            Vec::from_iter(device.listed(A).iter().map(|it| it.title())),
            [title]
        );
    }
}
