//! The protocol's commands.

use std::io::{BufRead, BufReader, Write};

use super::support::{FOUR_TO_BLOCK, in_game, is_a_move, list, output, program, replies};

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
        ("START 21", "board size \"21\""),
        ("START 8", "board size \"8\""),
        ("RECTSTART 15,19", "board 15x19"),
        ("START", "board size"),
        ("BEGIN", "empty board"),
        ("TURN 7,7", "7,7 is taken"),
        ("TURN 15,0", "not on the board"),
        ("TURN -1,99999999999999999999", "not on the board"),
        ("TURN 3", "expected x,y"),
        ("TAKEBACK 1,1", "not a stone"),
        ("SWAP2BOARD\n1,1\nDONE", "0, 3 or 5 stones"),
        ("SWAP2BOARD\n1,1\n2,2\n1,1\nDONE", "1,1 is taken"),
        ("START 15 19", "board 15x19"),
        ("YXBOARD\n1,1,1\n2,2,1\nDONE", "not my turn"),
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
fn no_move_is_made_under_an_unknown_rule() {
    let replies = in_game("INFO rule 2\nBEGIN\nINFO rule 0\nBEGIN\n");
    assert!(replies[0].starts_with("ERROR unsupported rule 2"));
    assert_eq!(replies[1..], ["7,7"]);
}

/// A list in which the engine has the first stones, and its opponent the second.

#[test]
fn six_in_a_row_win_only_in_freestyle() {
    // Listed from its end, the six passes through a five.
    let six = list(
        "BOARD",
        "0,0 1,0 2,0 3,0 4,0 5,0",
        "0,9 1,9 2,9 3,9 14,14 14,12",
    );
    let reply = |rule| in_game(format!("INFO rule {rule}\n{six}")).concat();
    assert_eq!(reply(0), "ERROR the game is over");
    assert!(is_a_move(&reply(1)));
}

#[test]
fn swap2_opens_and_takes_the_better_colour() {
    let swap2 = |rule: u8, stones: &str| {
        let list = format!("SWAP2BOARD {stones} DONE ").replace(' ', "\n");
        let input = format!("START 15\nINFO rule {rule}\n{list}{list}");
        replies(&["--level", "4", "--seed", "1"], input).split_off(1)
    };
    for rule in [0, 1, 4] {
        let openings = swap2(rule, "");
        assert_ne!(openings[0], openings[1]);
        let stones: Vec<&str> = openings[0].split(' ').collect();
        assert!(stones.len() == 3 && stones.into_iter().all(is_a_move));
        assert_eq!(swap2(rule, "7,7 0,0 8,8"), ["SWAP"; 2]);
        assert!(is_a_move(&swap2(rule, "0,0 7,7 14,0 8,8 0,14")[0]));
    }
}

#[test]
fn a_search_tells_its_depth_score_and_line() {
    let input = "START 15\nINFO max_depth 3\nINFO max_node many\nTURN 7,7\nEND\n";
    let lines = output(&["--seed", "1"], input);
    let [ok, complaint, .., last, best] = &lines[..] else {
        panic!("{lines:?}");
    };
    assert_eq!(ok, "OK");
    assert!(complaint.starts_with("MESSAGE max_node needs a whole number"));
    assert!(last.starts_with("MESSAGE depth 3 score ") && last.contains("% nodes "));
    assert!(last.contains(&format!(" line {best}")), "{last}");

    let three = list("BOARD", "5,5 6,5 7,5", "0,0 14,0 0,14");
    let lines = output(&[], format!("START 15\n{three}"));
    assert!(lines[1].contains("score win in 2 "), "{lines:?}");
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
fn another_size_and_caro_are_played() {
    let corner =
        "START 20\nBOARD\n19,15,1\n19,16,1\n19,17,1\n19,18,1\n19,14,2\n0,0,2\n2,0,2\n4,0,2\nDONE\n";
    let moves = |input: &str| {
        let mut lines = replies(&[], input);
        lines.retain(|line| !line.starts_with("MESSAGE"));
        lines
    };
    assert_eq!(moves(corner), ["OK", "19,19"]);
    assert_eq!(moves("START 9\nRESTART\nBEGIN\n"), ["OK", "OK", "4,4"]);
    assert!(moves("START 9\nTURN 9,0\n")[1].contains("0 to 8"));
    assert!(moves("START 20\nINFO rule 4\nBEGIN\n")[1].contains("Renju"));
    // Only the right end blocks, since the stone beyond the left one then closes that five.
    let four = "BOARD\n5,7,2\n6,7,2\n7,7,2\n8,7,2\n3,7,1\n0,0,1\n0,2,1\nDONE\n";
    assert_eq!(
        moves(&format!("START 15\nINFO rule 9\n{four}")),
        ["OK", "9,7"]
    );
}
