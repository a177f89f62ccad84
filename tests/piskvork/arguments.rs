//! The command line.

use std::{process::Stdio, time::Duration};

use gomoku::{
    engine::{Engine, Strength},
    rules::{Game, Point},
};

use super::support::{program, replies};

#[test]
fn a_step_below_master_plays_as_it_does_in_the_page() {
    let (strength, mut engine) = (Strength::from_number(14).unwrap(), Engine::new());
    let coordinates = |point: Point| format!("{},{}", point.column(), point.row());
    for opening in [["C3", "H8", "D9"], ["H8", "I9", "E12"], ["B7", "F6", "K4"]] {
        let mut game = Game::from_moves(opening.map(|it| it.parse().unwrap())).unwrap();
        while !game.is_over() && game.moves().len() < 30 {
            let plays = game.points().into_iter().map(coordinates);
            let plays = Vec::from_iter(plays).join("\nPLAY ");
            let input = format!("START 15\nINFO timeout_turn 999999\nPLAY {plays}\nYXNBEST 1\n");
            let played = replies(&["--step", "14", "--seed", "1"], input).pop();
            let chosen = engine.choose(&game, strength, 1, &|| Duration::ZERO);
            assert_eq!(played, chosen.map(coordinates), "{plays}");
            game.play(chosen.unwrap()).unwrap();
        }
    }
}

#[test]
fn a_level_plays_as_its_step_and_the_steps_between_differently() {
    let game = |flag, number| {
        let input = "START 15\nTURN 7,7\nTURN 0,0\nTURN 0,14\nTURN 14,0\nTURN 14,14\n";
        ["1", "2", "3"].map(|seed| replies(&[flag, number, "--seed", seed], input))
    };
    assert_eq!(game("--level", "1"), game("--step", "1"));
    assert_eq!(game("--level", "2"), game("--step", "4"));
    assert_ne!(game("--level", "2"), game("--step", "9"));
}

#[test]
fn solve_gives_each_of_its_verdicts() {
    let fork = "f8a1g8o1h6a15h7o15";
    let solve = |options: &[&str]| replies(&[&["solve", fork], options].concat(), "").concat();
    assert!(solve(&[]).starts_with("Black wins in 3 by threes and fours: H8 "));
    assert_eq!(
        solve(&["--depth", "2"]),
        "Black has no win by threes and fours within 2 moves"
    );
    assert_eq!(
        solve(&["--nodes", "1"]),
        "Unknown: the budget of 1 nodes ran out"
    );
}

#[test]
fn solve_says_when_a_win_needs_a_quiet_move_or_may_not_be_the_quickest() {
    let quiet = "renju:setup:g10h9f8h8i8h7-f11g9j9g8h6j6-b";
    let answer = replies(&["solve", quiet, "--depth", "5"], "").concat();
    assert!(
        answer.starts_with("Black wins in at most 5 by threats, with a quiet move: J10 "),
        "{answer}"
    );
}

#[test]
fn solve_follows_the_rule() {
    let six = "a1a9b1c9c1e9e1g9f1i9d1";
    let solve = |rule| replies(&["solve", six, "--depth", "1", "--rule", rule], "").concat();
    assert_eq!(solve("freestyle"), "The game is over: Black wins");
    assert_eq!(solve("renju"), "The game is over: White wins");
    assert!(solve("standard").starts_with("White has no win"));
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    for (arguments, cause) in [
        (["--level", "6"], "from 1 to 5"),
        (["--step", "0"], "steps run from 1"),
        (["solve", "h8h8"], "H8"),
    ] {
        let output = program(&arguments).stderr(Stdio::piped()).output().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}

#[test]
fn a_seed_gives_one_run_of_games_that_differ() {
    let turns = "TURN 7,7\nTURN 0,0\nTURN 0,14\nTURN 14,0\nTURN 14,14\n";
    let run = || {
        replies(
            &["--step", "1", "--seed", "1"],
            format!("START 15\n{turns}").repeat(20),
        )
    };
    let replies = run();
    let games = std::collections::BTreeSet::from_iter(replies.chunks(6));
    assert!(games.len() > 15, "{games:?}");
    assert_eq!(run(), replies);
}
