use gomoku::{
    coach::{Puzzle, parse_puzzles},
    engine::Strength,
    job::Job,
    records::notation::write_game,
    rules::Stone,
    store::{Action, Mode, State, Switch},
};

use crate::{
    RELEASES,
    common::device::{A, Device, session_text},
    games_in, sample,
};

const SWITCHES: [Switch; 4] = [
    Switch::ConfirmMoves,
    Switch::MoveNumbers,
    Switch::ShowThreats,
    Switch::FitBoard,
];

/// Defences that lose, or look lost, to an attack with a quiet move in it.
const RETIRED: [u32; 13] = [
    474_026_436,
    2_919_366_466,
    1_095_075_887,
    3_692_701_211,
    2_732_989_124,
    2_392_496_468,
    2_143_085_461,
    12_250_690,
    4_027_460_133,
    155_262_395,
    4_020_825_246,
    2_896_932_443,
    2_865_441_814,
];

/// The save as it opens, and as it opens again once it has been migrated.
fn opened(release: &str, name: &str) -> [State; 2] {
    let mut device = Device::with_old_save(&sample(&format!("{release}/saves/{name}.txt")));
    assert!(device.state(A).keeps_games() && !device.items.contains_key("gomoku"));
    [device.state(A).clone(), device.open(A).state(A).clone()]
}

fn assert_settings(state: &State, level: Strength, on: &[Switch]) {
    assert_eq!(state.settings().strength, level);
    for switch in SWITCHES {
        let expected = on.contains(&switch);
        assert_eq!(state.settings().is_on(switch), expected, "{switch:?}");
    }
}

fn assert_game(state: &State, mode: Mode, player: Stone, moves: &str) {
    let session = state.session();
    assert_eq!((session.mode(), session.player()), (mode, player));
    assert_eq!(write_game(state.position()), moves);
}

fn puzzles() -> Vec<Puzzle> {
    parse_puzzles(include_str!("../../content/puzzles.txt")).unwrap()
}

#[test]
fn a_fresh_save_opens_empty() {
    for state in RELEASES
        .into_iter()
        .flat_map(|release| opened(release, "fresh"))
    {
        assert_settings(&state, Strength::CASUAL, &[]);
        assert_game(&state, Mode::Computer, Stone::Black, "");
        assert!(!state.can_restore() && state.solved().is_empty());
    }
}

#[test]
fn a_save_made_while_the_computer_thought_carries_on() {
    for state in opened("b11217d", "computer-to-move") {
        assert_settings(&state, Strength::MASTER, &[Switch::ShowThreats]);
        assert_game(&state, Mode::Computer, Stone::Black, "h8i9o15");
        assert!(state.session().computer_to_move() && state.requests().len() == 1);
    }
}

#[test]
fn a_save_with_every_kind_of_line_opens_whole() {
    for state in opened("b11217d", "everything") {
        assert_settings(&state, Strength::EXPERT, &SWITCHES);
        let solved: Vec<String> = puzzles()
            .into_iter()
            .filter(|puzzle| state.solved().contains(&puzzle.id))
            .map(|puzzle| write_game(&puzzle.challenge.position))
            .collect();
        assert_eq!(solved, ["f10f8j10h8i11i8j8k9g11i9j11j9"]);
        assert!(state.solved().contains(&RETIRED[0]), "it is still stored");
        assert_game(&state, Mode::Computer, Stone::White, "h8i9g7");

        let state = state.reduce(Action::RestorePrevious);
        assert_game(&state, Mode::TwoPlayers, Stone::Black, "h8a1i8a2j8");
        assert!(state.session().can_review(), "it was loaded");

        let state = state.reduce(Action::RestorePrevious);
        assert_game(&state, Mode::TwoPlayers, Stone::Black, "a1b2");
    }
}

#[test]
fn a_save_made_while_the_computer_chose_in_swap2_carries_on() {
    for state in opened("4750677", "computer-to-choose") {
        assert_game(&state, Mode::Computer, Stone::Black, "h8h9a1");
        assert!(matches!(*state.requests()[0].job, Job::Opening(..)));
    }
}

#[test]
fn a_save_of_version_2_with_every_kind_of_line_loses_none() {
    for state in opened("4750677", "everything") {
        let (backup, stored) = (state.backup(), sample("4750677/saves/everything.txt"));
        let games = state.library().games().map(session_text);
        assert_eq!(Vec::from_iter(games), games_in(&stored));
        for line in stored.lines().filter(|line| !line.contains(',')) {
            let is_there = |item: &str| item.replace('=', " ").trim() == line;
            let is_of_the_old_form = line.starts_with("gomoku") || line.starts_with("previous");
            assert!(is_of_the_old_form || backup.lines().any(is_there), "{line}");
        }
        // That release had every switch but this one.
        assert!(Switch::ALL.iter().all(
            |&it| state.settings().is_on(it) != [Switch::TenMoves, Switch::XAndO].contains(&it)
        ));
        assert_eq!(state.settings().strength.to_string(), "Expert 2");
        assert_eq!(state.solved(), [1_316_394_601]);
        assert_game(&state, Mode::TwoPlayers, Stone::Black, "c3d4");

        let state = state.reduce(Action::RestorePrevious);
        assert_game(
            &state,
            Mode::TwoPlayers,
            Stone::Black,
            "renju:setup:h8h9-a1-w:i9g7f6",
        );
        let state = state.reduce(Action::RestorePrevious);
        assert_game(&state, Mode::TwoPlayers, Stone::Black, "h8i9g7j10");
    }
}

#[test]
fn every_released_puzzle_keeps_its_id_or_is_retired() {
    let ids: Vec<u32> = puzzles().iter().map(|puzzle| puzzle.id).collect();
    let released = RELEASES.map(|release| sample(&format!("{release}/puzzle-ids.txt")));
    for id in released.iter().flat_map(|file| file.lines()) {
        let id = id.parse().unwrap();
        assert_ne!(ids.contains(&id), RETIRED.contains(&id), "{id}");
    }
}
