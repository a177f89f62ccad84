//! Yixin-Board's commands.

use super::support::{in_game, is_a_move, list, output, replies};

#[test]
fn yixin_board_sets_a_position_and_is_told_the_fouls() {
    let board = list("YXBOARD", "5,8 6,8 7,6 7,7", "0,0 14,0 0,14 14,14");
    let ask = |start: &str| {
        let input = format!("{start}\n{board}YXSTOP\nYXSHOWFORBID\nPLAY 1,1\nYXSHOWFORBID\n");
        replies(&[], input)
    };
    let renju = ["OK", "FORBID 0708.", "1,1", "FORBID ."];
    assert_eq!(ask("INFO rule 2\nSTART 15 15"), renju);
    assert_eq!(ask("yxshowinfo\nSTART 15\nINFO rule 2"), renju);
    assert_eq!(ask("START 15\nINFO rule 4"), renju);
    assert_eq!(ask("START 15 15\nINFO rule 1")[1], "FORBID .");
}

#[test]
fn yixin_boards_own_questions_get_no_complaint() {
    for query in ["all", "allt", "one", "text"] {
        let input =
            format!("yxshowinfo\nSTART 15\nyxquerydatabase{query}\n7,7\n8,8\ndone\nyxblockreset\n");
        assert_eq!(output(&["--force-utf8"], input), ["OK"]);
    }
    let unsupported = in_game("yxblock\n1,1\ndone\nyxboard\ndone\nyxnbest 3\n1,1\n");
    assert_eq!(
        unsupported,
        [
            "UNKNOWN command \"yxblock\"",
            "7,7",
            "UNKNOWN command \"1,1\""
        ]
    );
}

#[test]
fn yixin_board_hears_swap2_in_messages() {
    let step = |number: u8, own: &str, theirs: &str| {
        let board = list("YXBOARD", own, theirs);
        let input = format!("START 15 15\n{board}YXSWAP2STEP{number}\n");
        output(&["--level", "4", "--seed", "1"], input).split_off(1)
    };
    let opening = output(&[], "START 15 15\nYXSWAP2STEP1\n").split_off(1);
    assert_eq!(opening.len(), 3);
    for (line, number) in opening.iter().zip(1..) {
        let point = line.strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} "));
        assert!(is_a_move(&point.unwrap().replace(' ', ",")), "{line}");
    }
    assert_eq!(step(2, "7,7 8,8", "0,0"), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(step(2, "0,0 14,0", "7,7"), ["MESSAGE SWAP2 SWAP1 NO"]);
    assert_eq!(
        step(3, "7,7 8,8 7,9", "0,0 14,0"),
        ["MESSAGE SWAP2 SWAP2 YES"]
    );
    assert_eq!(
        step(3, "0,0 14,0 0,14", "7,7 8,8"),
        ["MESSAGE SWAP2 SWAP2 NO"]
    );
}

#[test]
fn yixin_boards_steps_of_soosyrv_are_answered_in_its_messages() {
    let step = |command: &str, points: &str| {
        let list = if points.is_empty() {
            String::new()
        } else {
            format!("{}\ndone\n", points.replace(' ', "\n"))
        };
        let input = format!("START 15 15\nINFO rule 2\nyxsoosorvstep{command}\n{list}");
        let lines = output(&["--seed", "1", "--level", "3"], input).split_off(1);
        Vec::from_iter(lines.iter().map(|it| it.replace("MESSAGE SOOSORV ", "")))
    };
    let opened = step("1", "");
    assert!(opened.len() == 3 && opened[0] == "MOVE1 7 7" && opened[2].starts_with("MOVE3 "));
    let (three, four) = ("7,7 7,8 8,8", "7,7 7,8 8,8 0,0");
    assert_eq!(step("2", three), ["SWAP1 YES"]);
    let fourth = step("3", three).concat();
    assert!(
        matches!(fourth.split(' ').collect::<Vec<_>>()[..], ["MOVE4", _, _, count] if ("1"..="8").contains(&count))
    );
    assert_eq!(step("4 2", four), ["SWAP2 NO"]);
    let offers = step("5 3", four);
    assert!(offers.len() == 5 && offers[0] == "MOVE5 REFRESH" && offers[4] == "MOVE5 DONE");
    assert_eq!(step("6", &[four, "6,6 14,0"].join(" ")), ["MOVE5C 14 0"]);
    for (command, points, fault) in [
        ("2", "7,7 7,8", "this step of Soosyrv needs 3 points, not 2"),
        ("2", "7,7 7,9 8,8", "7,9 is outside the central 3x3"),
        ("4 9", four, "expected 1 to 8 fifth moves but got \"9\""),
        ("6", "7,7 7,8 7,9 7,6 8,7 6,7", "6,7 is symmetrical to 8,7"),
    ] {
        assert_eq!(step(command, points), [format!("ERROR {fault}")]);
    }
}
