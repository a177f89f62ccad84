//! The saves that were one text. `tests/release` has those that the releases wrote.

use gomoku::store::{Action, NoticeArea};

use crate::common::device::{A, B, Device, session_text};

const VERSION_1: &str = "gomoku 1\nlevel 4\non confirm\n\
    game loaded black o15\ngame two-players black a1b2\ngame computer white h8i9g7\nsolved 4000000000\nend";

const VERSION_2: &str = "gomoku 2\nlevel 3.2\non sound\ngame computer black 3.2 played 2 helped,h8i9,2:g7f6,1:a1b2,2:c3:Why%2c Lee?\n\
    recent loaded white 0 unplayed 0 1,renju:setup:a1a2-b1-w:o15,black:Lee\nprevious 0\n\
    beaten 2.2\ndifficulty 3\nlesson four-three\nsolved 1\nend";

#[test]
fn version_1_gets_its_players_and_its_level() {
    let listed = Device::with_old_save(VERSION_1).open(A).listed(A);
    let games = [
        "computer white 4 played 0,h8i9g7",
        "two-players black 0 played 0,a1b2",
        "loaded black 0 played 0,o15",
    ];
    assert_eq!(Vec::from_iter(listed.iter().map(session_text)), games);
}

#[test]
fn the_old_save_goes_only_once_the_new_one_has_been_read_back() {
    let mut device = Device::default();
    device.items.insert("gomoku".into(), VERSION_2.into());
    device.is_full = true;
    assert!(device.open(A).state(A).is_unsaved() && device.games(A).len() == 2);
    (device.is_full, device.is_slow) = (false, true);
    device.open(A);
    while device.records.is_empty() {
        assert!(device.deliver(A) || device.advance(A));
    }
    assert!(device.deliver(A) && device.items.contains_key("gomoku"));
    assert!(!device.settle().items.contains_key("gomoku"));
    assert_eq!(
        device.open(A).settle().act(A, Action::Redo).shows(A),
        "h8i9g7f6"
    );
}

#[test]
fn two_tabs_that_both_migrate_it_list_each_game_once() {
    let mut device = Device::default();
    device.items.insert("gomoku".into(), VERSION_2.into());
    device.is_slow = true;
    assert_eq!(device.open(A).open(B).settle().records.len(), 2);
    assert!(!device.items.contains_key("gomoku"));
}

#[test]
fn a_damaged_line_costs_only_itself() {
    let mut device = Device::with_old_save(&VERSION_2.replace("a2-b1", "a2-a1"));
    assert!(
        device
            .state(A)
            .notice(NoticeArea::Game)
            .unwrap()
            .contains("damaged")
    );
    assert_eq!(device.open(A).games(A), ["h8i9", "damaged"]);
    assert!(
        device.listed(A)[1]
            .text()
            .ends_with("a2-a1-w:o15,black:Lee")
    );
    assert_eq!(device.state(A).solved(), [1]);
}

#[test]
fn a_save_cut_anywhere_gives_no_game_that_it_did_not_hold() {
    for save in [VERSION_1, VERSION_2] {
        let whole = Device::with_old_save(save).games(A);
        for length in 0..save.len() {
            let games = Device::with_old_save(&save[..length]).games(A);
            assert!(
                games.iter().all(|it| whole.contains(it) || it == "damaged"),
                "{length}"
            );
        }
    }
}
