//! The switch, failed writes, damage and erasing.

use gomoku::{
    engine::Strength,
    store::{Action, AnalyseAction, NoticeArea, SetUpAction, Stop, Switch, Tab},
};

use crate::{
    BLACK_WINS,
    common::device::{A, B, Device},
};

#[test]
fn by_default_settings_are_kept_and_no_move_is() {
    let mut device = Device::for_two();
    assert_eq!(
        device
            .play(A, "h8i9")
            .act(A, Action::NewGame)
            .play(A, "g7")
            .dump(),
        ""
    );
    device
        .act(A, Action::SetStrength(Strength::EXPERT))
        .act(A, Action::Set(Switch::Sound, true));
    assert_eq!(device.dump(), "gomoku level=4\ngomoku on sound=");
    assert_eq!(device.games(A), ["g7", "h8i9"]);
    assert!(device.reload(A).games(A).is_empty() && device.shows(A).is_empty());
    assert_eq!(device.state(A).settings().strength, Strength::EXPERT);
}

#[test]
fn it_is_offered_once_after_the_first_game_that_was_finished_here() {
    let mut device = Device::for_two();
    assert!(!device.import(A, BLACK_WINS).state(A).offers_keeping());
    assert!(
        device
            .act(A, Action::NewGame)
            .play(A, BLACK_WINS)
            .state(A)
            .offers_keeping()
    );
    assert!(device.said(A).ends_with("Keep your games on this device?"));
    assert!(
        !device
            .act(A, Action::NewGame)
            .play(A, BLACK_WINS)
            .state(A)
            .offers_keeping()
    );
    device.reload(A).import(A, "h8").play(A, &BLACK_WINS[2..]);
    assert!(device.state(A).position().is_over() && !device.state(A).offers_keeping());
    assert_eq!(device.dump(), "gomoku keep=no");
}

#[test]
fn turning_it_on_keeps_the_games_played_so_far_and_asks_for_persistence() {
    let mut device = Device::for_two();
    device.play(A, "h8i9").act(A, Action::NewGame).play(A, "g7");
    assert!(!device.is_persistent && device.act(A, Action::Keep(true)).is_persistent);
    assert_eq!(device.open(A).games(A), ["g7", "h8i9"]);
    assert_eq!(device.shows(A), "g7");
}

#[test]
fn turning_it_off_says_how_many_go_stores_no_move_and_can_be_undone() {
    let mut device = Device::keeping();
    device
        .play(A, "h8i9")
        .act(A, Action::NewGame)
        .play(A, "g7")
        .open(B);
    let records = device.records.clone();
    device.act(A, Action::Keep(false)).hear(B).play(B, "a1");
    assert_eq!(
        device.said(A),
        "2 games will go when you close or refresh this page."
    );
    assert_eq!(device.dump(), "gomoku keep=no");
    let (_, undo) = device
        .state(A)
        .follow_up(NoticeArea::Settings)
        .unwrap()
        .clone();
    assert_eq!(device.act(A, undo).records, records);
}

#[test]
fn a_failed_write_leaves_a_sign_until_one_succeeds_and_then_nothing_is_missing() {
    let mut device = Device::keeping();
    device.play(A, "h8").is_full = true;
    assert!(
        device
            .play(A, "i9")
            .said(A)
            .starts_with("White I9. The latest changes are not saved")
    );
    assert_eq!(
        device.act(A, Action::NewGame).play(A, "g7").said(A),
        "Black G7."
    );
    assert!(device.state(A).is_unsaved());
    let backup = device.state(A).backup();
    assert_eq!(
        Device::default().import(A, &backup).games(A),
        ["g7", "h8i9"]
    );
    device.is_full = false;
    assert!(!device.play(A, "f6").state(A).is_unsaved());
    assert_eq!(device.open(A).games(A), ["g7f6", "h8i9"]);
}

#[test]
fn a_damaged_record_costs_only_itself_and_is_listed_as_it_is() {
    let mut device = Device::keeping();
    device
        .play(A, "h8i9")
        .act(A, Action::NewGame)
        .play(A, "g7")
        .act(A, Action::NewGame);
    let whole = device.records.values().next().unwrap().clone();
    let cut = (0..whole.len()).map(|length| whole[..length].to_owned());
    for text in cut.chain([whole.replace("i9", "i8"), "\u{0}\n".into()]) {
        *device.records.values_mut().next().unwrap() = text.clone();
        assert_eq!(device.open(A).games(A), ["g7", "damaged"], "{text}");
        assert_eq!(device.listed(A)[1].text(), text);
    }
}

#[test]
fn a_damaged_item_costs_only_itself() {
    let mut device = Device::keeping();
    device
        .act(A, Action::Set(Switch::Sound, true))
        .play(A, "h8");
    for name in ["gomoku level", "gomoku board", "gomoku solved x"] {
        device.items.insert(name.into(), "?".into());
    }
    assert!(device.open(A).state(A).settings().is_on(Switch::Sound));
    assert_eq!(device.games(A), ["h8"]);
}

#[test]
fn a_set_up_is_found_again_before_done_and_is_one_entry_after_it() {
    let mut device = Device::keeping();
    device
        .act(A, Action::Go(Tab::Analyse))
        .act(A, AnalyseAction::SetUp)
        .play(A, "h8i9");
    let position = device.shows(A);
    assert_eq!(device.reload(A).shows(A), position);
    assert_eq!(device.state(A).trail().last(), Some(&Stop::SetUp));
    assert_eq!(
        device.act(A, SetUpAction::Done).open(A).games(A),
        [position]
    );
}

#[test]
fn two_friends_keep_their_score() {
    let mut device = Device::keeping();
    device
        .play(A, BLACK_WINS)
        .act(A, Action::NewGame)
        .reload(A)
        .play(A, BLACK_WINS);
    assert!(
        device.said(A).contains("Black 2, White 0"),
        "{}",
        device.said(A)
    );
}

#[test]
fn erasing_leaves_nothing_and_can_be_undone() {
    let mut device = Device::keeping();
    device
        .act(A, Action::Set(Switch::Sound, true))
        .play(A, "h8")
        .open(B);
    let backup = device.state(A).backup();
    device.act(A, Action::Erase).act(A, Action::Erase).hear(B);
    assert_eq!(
        (device.dump(), device.shows(A), device.games(A).len()),
        Default::default()
    );
    assert_eq!(
        device.act(A, Action::UndoErase).open(A).state(A).backup(),
        backup
    );
}

#[test]
fn a_read_that_fails_is_tried_again() {
    let mut device = Device::keeping();
    device.play(A, "h8").act(A, Action::NewGame).is_slow = true;
    device.open(A).fail_the_read(A).is_slow = false;
    assert!(device.state(A).is_unsaved() && device.games(A).is_empty());
    assert_eq!(device.play(A, "g7").games(A), ["g7", "h8"]);
}
