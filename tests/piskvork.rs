//! `pbrain-gomoku`, run as a manager or a person runs it.
#![cfg(feature = "piskvork")]

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Output, Stdio},
};

fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    command
}

fn replies(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = program(arguments).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    let Output { status, stdout, .. } = child.wait_with_output().unwrap();
    assert!(status.success());
    String::from_utf8(stdout)
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

/// The replies after those that open a game with a small search.
fn in_game(input: impl AsRef<[u8]>) -> Vec<String> {
    let input = [b"START 15\nINFO max_node 2000\n", input.as_ref()].concat();
    replies(&["--seed", "1"], input).split_off(1)
}

const FOUR_TO_BLOCK: &str = "BOARD\n3,0,2\n9,9,1\n0,0,2\n2,0,2\n12,3,1\n5,12,1\n1,0,2\nDONE\n";

#[test]
fn a_game_opens_in_either_case_with_either_line_end() {
    let clean = replies(&[], "ABOUT\nSTART 15\nBEGIN\nEND\nABOUT\n");
    assert!(clean[0].starts_with("name=\"Gomoku\", version="));
    assert_eq!(clean[1..], ["OK", "7,7"]);
    let typed =
        "\u{feff}about\r\n\r\n  rectstart 15, 15 \r\ninfo folder C:\\x y\r\nBegin\r\nend\r\n";
    assert_eq!(replies(&[], typed), clean);
}

#[test]
fn every_level_blocks_a_four_given_in_any_order() {
    for level in ["1", "2", "3", "4", "5"] {
        let input = format!("START 15\n{FOUR_TO_BLOCK}RESTART\nBEGIN\n");
        assert_eq!(
            replies(&["--level", level], input),
            ["OK", "4,0", "OK", "7,7"]
        );
    }
}

#[test]
fn moves_can_be_forced_and_taken_back() {
    let input =
        format!("{FOUR_TO_BLOCK}TAKEBACK 4,0\nTAKEBACK 2,0\nPLAY 2,0\nPLAY 14,14\nTURN 4,0\n");
    let over = "ERROR the game is over";
    assert_eq!(in_game(input), ["4,0", "OK", "OK", "2,0", "14,14", over]);
}

#[test]
fn a_bad_command_gets_its_cause_and_changes_nothing() {
    let expected = in_game("BEGIN\nTURN 8,8\n");
    let long = "TURN ".repeat(2000);
    let faults = [
        ("START 20", "board size \"20\""),
        ("RECTSTART 15,19", "board size \"19\""),
        ("START", "board size"),
        ("BEGIN", "empty board"),
        ("TURN 7,7", "7,7 is taken"),
        ("TURN 15,0", "not on the board"),
        ("TURN -1,99999999999999999999", "not on the board"),
        ("TURN 3", "expected x,y"),
        ("TAKEBACK 1,1", "not a stone"),
        ("INFO timeout_turn soon", "whole number"),
        ("BOARD\n1,1,2\n1,1,1\nDONE", "twice"),
        ("BOARD\n1,1,3\n2,2,1\nDONE", "owner"),
        ("BOARD\n1,1,1\nDONE", "not my turn"),
        ("BOARD\nnonsense\nDONE", "expected x,y,owner"),
        (&long, "longer than"),
    ];
    for (command, cause) in faults {
        let replies = in_game(format!("BEGIN\n{command}\nTURN 8,8\n"));
        assert!(
            replies[1].starts_with("ERROR") && replies[1].contains(cause),
            "{replies:?}"
        );
        assert_eq!(replies[2..], expected[1..], "{command}");
    }
    assert!(in_game(b"\xff\x00 what\n")[0].starts_with("UNKNOWN"));
    assert!(replies(&[], "TURN 7,7\n")[0].contains("START 15 first"));
}

#[test]
fn no_move_is_made_under_another_rule() {
    let refusal = "ERROR unsupported rule 4: only freestyle (0) is played";
    let replies = in_game("INFO rule 4\nBEGIN\nINFO rule 0\nBEGIN\n");
    assert_eq!(replies, [refusal, refusal, "7,7"]);
}

#[test]
fn an_endless_line_is_refused_before_it_ends() {
    let mut child = program(&[]).spawn().unwrap();
    let input = child.stdin.as_mut().unwrap();
    input.write_all(&[b'x'; 20_000]).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(
        lines
            .next()
            .unwrap()
            .unwrap()
            .starts_with("ERROR a line is longer")
    );
    // Waiting closes the input.
    assert!(child.wait().unwrap().success() && lines.next().is_none());
}

#[test]
fn a_spent_clock_cuts_the_search_as_short_as_no_time_for_the_turn() {
    let reply = |limits: &str| {
        replies(
            &["--seed", "1"],
            format!("START 15\n{limits}\nPLAY 3,3\nPLAY 4,5\nTURN 6,4\n"),
        )
    };
    let at_once = reply("INFO timeout_turn 0");
    assert_eq!(at_once.len(), 4);
    let spent = "INFO timeout_turn 999999999\nINFO timeout_match 1000\nINFO time_left -5";
    assert_eq!(reply(spent), at_once);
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
fn bad_arguments_are_refused_with_the_cause() {
    for (arguments, cause) in [(["--level", "6"], "from 1 to 5"), (["solve", "h8h8"], "H8")] {
        let output = program(&arguments).stderr(Stdio::piped()).output().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
