mod common;

use common::game;
use gomoku::{
    engine::Strength,
    rules::Stone,
    store::{Action, Memory, Mode, Saved, SavedError, State, Switch},
};

/// Exactly as version 1 writes it. Every later release must still open this text.
const VERSION_1: &str = "gomoku 1\nlevel 4\non confirm\non numbers\non threats\non fit\n\
    game loaded black o15\ngame two-players black a1b2\ngame computer white h8i9g7\nsolved 4000000000\nend";

/// The same save as it is written now.
const MIGRATED: &str = "gomoku 3\nlevel 4\non confirm\non numbers\non threats\non fit\n\
    game computer white 4 played 0,h8i9g7\nrecent two-players black 0 played 0,a1b2\n\
    recent loaded black 0 played 0,o15\nprevious 1\nprevious 0\nsolved 4000000000\nend";

/// Every kind of line that version 2 has.
const VERSION_2: &str = "gomoku 2\nlevel 4.2\non sound\non no-engine\ngame computer black 3.2 played 2 helped,h8i9,2:g7f6,1:a1b2,2:c3:Why%2c Lee?\n\
    recent loaded white 0 unplayed 0 1,renju:setup:a1a2-b1-w:o15,black:Lee\nprevious 0\n\
    beaten 2.2\ndifficulty 3\nlesson four-three\nsolved 1\nend";

#[test]
fn version_2_opens_whole() {
    let state = State::default().reduce(Action::Recall(VERSION_2.parse()));
    assert_eq!(
        state.saved().unwrap().to_string(),
        VERSION_2.replace("gomoku 2", "gomoku 3")
    );
    assert_eq!(
        state.reduce(Action::Redo).position().clone(),
        game("h8i9g7f6")
    );
}

#[test]
fn version_1_opens_whole() {
    let state = State::default().reduce(Action::Recall(VERSION_1.parse()));
    assert_eq!(state.saved().unwrap().to_string(), MIGRATED);
    assert_eq!(state.settings().strength, Strength::EXPERT);
    for switch in Switch::ALL {
        assert_eq!(
            state.settings().is_on(switch),
            ![Switch::Sound, Switch::EngineOff].contains(&switch)
        );
    }
    assert_eq!(
        (state.position().clone(), state.session().player()),
        (game("h8i9g7"), Stone::White)
    );
    let state = state.reduce(Action::RestorePrevious);
    assert_eq!(
        (state.position().clone(), state.session().mode()),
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
    let edits = [
        ("g7", "h8"),
        ("level ", "level 9"),
        ("\non ", "\non fire"),
        ("white", "grey"),
    ];
    let new_edits = [
        ("previous 0", "previous 1"),
        (",1:a1", ",9:a1"),
        ("a2-b1", "a2-a1"),
        ("3.2 played", "6.2 played"),
        ("3.2 played", "3.9 played"),
    ];
    let mut texts = new_edits
        .map(|(from, to)| VERSION_2.replace(from, to))
        .to_vec();
    for save in [VERSION_1, VERSION_2] {
        texts.extend((0..save.len()).map(|length| save[..length].to_owned()));
        texts.extend(edits.map(|(from, to)| save.replace(from, to)));
    }
    for text in texts {
        assert_eq!(text.parse::<Saved>(), Err(SavedError::Damaged), "{text:?}");
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let newer = "gomoku 4\nanything".parse();
    assert_eq!(newer, Err(SavedError::Newer));
    let state = State::default().reduce(Action::Recall(newer));
    assert_eq!((state.memory(), state.saved()), (Memory::Unreadable, None));
}

#[test]
fn a_tab_overwrites_only_what_it_changed() {
    let saved = |lines: &str| format!("gomoku 2\n{lines}\nend").parse::<Saved>().unwrap();
    let empty = "game computer black 0 unplayed 0,";
    let [mine, theirs] = ["a1", "h8"].map(|point| format!("computer black 0 played 0,{point}"));
    let other_tab = saved(&format!("level 5\ngame {theirs}\nsolved 2"));
    for (changed, merged) in [
        (
            format!("on fit\n{empty}\nsolved 1"),
            format!("level 5\non fit\ngame {theirs}\nsolved 2\nsolved 1"),
        ),
        (
            format!("game {mine}"),
            format!("level 5\ngame {mine}\nrecent {theirs}\nsolved 2"),
        ),
    ] {
        let mut changed = saved(&changed);
        changed.merge(Some(&saved(empty)), other_tab.clone());
        assert_eq!(changed, saved(&merged));
    }
}
