mod common;

use common::game;
use gomoku::{
    engine::Level,
    rules::Stone,
    store::{Action, Memory, Mode, Saved, SavedError, State, Switch},
};

/// Exactly as version 1 writes it. Every later release must still open this text.
const VERSION_1: &str = "gomoku 1\nlevel 4\non confirm\non numbers\non threats\non fit\n\
    game loaded black o15\ngame two-players black a1b2\ngame computer white h8i9g7\nsolved 4000000000\nend";

#[test]
fn version_1_opens_whole() {
    let state = State::default().reduce(Action::Recall(VERSION_1.parse()));
    assert_eq!(state.saved().unwrap().to_string(), VERSION_1);
    assert_eq!(state.settings().level, Level::Expert);
    assert!(
        Switch::ALL
            .into_iter()
            .all(|switch| state.settings().is_on(switch))
    );
    assert_eq!(
        (state.shown(), state.session().player()),
        (game("h8i9g7"), Stone::White)
    );
    let state = state.reduce(Action::RestorePrevious);
    assert_eq!(
        (state.shown(), state.session().mode()),
        (game("a1b2"), Mode::TwoPlayers)
    );
    assert!(state.reduce(Action::RestorePrevious).session().can_review());
}

#[test]
fn nothing_is_saved_until_asked_and_an_empty_game_can_be() {
    assert_eq!(State::default().saved(), None);
    let saved = State::default()
        .reduce(Action::SetRemember(true))
        .saved()
        .unwrap();
    assert_eq!(saved.to_string().parse(), Ok(saved));
}

#[test]
fn a_save_cut_short_or_altered_is_damaged() {
    let cuts = (0..VERSION_1.len()).map(|length| VERSION_1[..length].to_owned());
    let edits = [
        ("g7", "h8"),
        ("level 4", "level 9"),
        ("on fit", "on fire"),
        ("white", "grey"),
    ];
    for text in cuts.chain(edits.map(|(from, to)| VERSION_1.replace(from, to))) {
        assert_eq!(text.parse::<Saved>(), Err(SavedError::Damaged), "{text:?}");
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let newer = "gomoku 2\nanything".parse();
    assert_eq!(newer, Err(SavedError::Newer));
    let state = State::default().reduce(Action::Recall(newer));
    assert_eq!((state.memory(), state.saved()), (Memory::Unreadable, None));
}

#[test]
fn a_tab_overwrites_only_what_it_changed() {
    let saved = |lines: &str| format!("gomoku 1\n{lines}\nend").parse::<Saved>().unwrap();
    let before = saved("game computer black");
    let other_tab = saved("level 5\ngame computer black h8i9\nsolved 2");
    for (mine, merged) in [
        (
            "on fit\ngame computer black\nsolved 1",
            "on fit\ngame computer black h8i9\nsolved 1\nsolved 2",
        ),
        (
            "game computer black a1",
            "level 5\ngame computer black a1\nsolved 2",
        ),
    ] {
        let mut mine = saved(mine);
        mine.merge(Some(&before), other_tab.clone());
        assert_eq!(mine, saved(merged));
    }
}
