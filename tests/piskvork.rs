//! `pbrain-gomoku`, run as a manager or a person runs it.
#![cfg(feature = "piskvork")]

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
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
    let mut lines = output(arguments, input);
    lines.retain(|line| !line.starts_with("MESSAGE"));
    lines
}

fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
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

fn is_a_move(reply: &str) -> bool {
    let numbers = reply.split(',').map(str::parse::<u8>);
    matches!(numbers.collect::<Vec<_>>()[..], [Ok(..15), Ok(..15)])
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
fn list(command: &str, own: &str, theirs: &str) -> String {
    let lines = |points: &str, owner| -> String {
        let points = points.split(' ');
        points.map(|point| format!("{point},{owner}\n")).collect()
    };
    format!("{command}\n{}{}DONE\n", lines(own, 1), lines(theirs, 2))
}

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

/// Sends `command` during a search that has days to run, and returns the replies that follow.
fn interrupt(command: &str) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut child = program(&[]).spawn().unwrap();
    let input = child.stdin.as_mut().unwrap();
    writeln!(input, "START 15\nINFO timeout_turn 999999999\nTURN 7,7").unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let mut lines = output.lines().map(Result::unwrap);
    assert!(lines.nth(1).unwrap().starts_with("MESSAGE depth"));
    writeln!(input, "{command}").unwrap();
    (child, lines.filter(|line| !line.starts_with("MESSAGE")))
}

#[test]
fn a_stop_gets_the_best_move() {
    for stop in ["YXSTOP", "INFO timeout_turn 0"] {
        let (mut child, mut replies) = interrupt(stop);
        let best = replies.next().unwrap();
        writeln!(child.stdin.as_mut().unwrap(), "TAKEBACK {best}").unwrap();
        assert_eq!(replies.next().unwrap(), "OK");
        assert!(child.wait().unwrap().success() && replies.next().is_none());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn threads_search_for_master_alone_and_end_with_the_move() {
    let threads = |arguments: &[&str], limits: &str| {
        let mut child = program(arguments).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut lines = BufReader::new(output).lines().map(Result::unwrap);
        let tasks = format!("/proc/{}/task", child.id());
        writeln!(
            input,
            "START 15\nINFO timeout_turn 999999999\n{limits}\nTURN 7,7"
        )
        .unwrap();
        assert!(lines.nth(1).unwrap().starts_with("MESSAGE depth"));
        let during = std::fs::read_dir(tasks).unwrap().count();
        writeln!(input, "YXSTOP").unwrap();
        drop(input);
        assert!(is_a_move(&lines.last().unwrap()) && child.wait().unwrap().success());
        during
    };
    let alone = threads(&[], "");
    assert_eq!(threads(&[], "INFO thread_num 0"), alone);
    assert_eq!(threads(&[], "INFO thread_num 3"), alone + 2);
    assert_eq!(
        threads(&[], "INFO thread_num 3\nINFO max_memory 22000000"),
        alone
    );
    assert_eq!(threads(&["--step", "14"], "INFO thread_num 3"), alone);
}

#[test]
fn an_end_in_mid_search_ends_the_program_silently() {
    let (mut child, mut replies) = interrupt("END");
    // The input is still open.
    assert_eq!(replies.next(), None);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_script_that_ends_in_end_gets_its_answers() {
    let script = format!("{}/script.txt", env!("CARGO_TARGET_TMPDIR"));
    let commands = "START 15\nINFO timeout_turn 400\nTURN 7,7\nEND\n";
    std::fs::write(&script, commands).unwrap();
    let input = std::fs::File::open(script).unwrap();
    let output = String::from_utf8(program(&[]).stdin(input).output().unwrap().stdout).unwrap();
    assert!(is_a_move(output.lines().last().unwrap()));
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
    let before_start =
        "INFO timeout_turn 999999999\nINFO time_left 0\nINFO timeout_match 999999999\nstart 15 15";
    assert_eq!(reply(before_start)[1..], at_once);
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

#[test]
#[cfg(target_os = "linux")]
fn the_table_shrinks_to_what_the_system_gives() {
    let script = r#"ulimit -v 32768; printf 'START 15\nINFO max_memory 33554432\nINFO max_depth 3\nTURN 7,7\n' | "$0""#;
    let arguments = ["-c", script, env!("CARGO_BIN_EXE_pbrain-gomoku")];
    let output = Command::new("sh").args(arguments).output().unwrap();
    let lines = String::from_utf8_lossy(&output.stdout);
    assert!(lines.lines().last().is_some_and(is_a_move), "{output:?}");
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

#[test]
#[cfg(target_os = "linux")]
fn the_largest_board_keeps_to_the_memory_limit() {
    const LIMIT: u64 = 26 << 20;
    let mut child = program(&[]).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let limits = format!("INFO max_memory {LIMIT}\nINFO max_depth 4");
    writeln!(input, "START 20\nINFO rule 9\n{limits}\nTURN 7,7").unwrap();
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    assert!(lines.any(|line| is_a_move(&line)));
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let mut words = status.split_whitespace().skip_while(|&it| it != "VmHWM:");
    let peak: u64 = words.nth(1).unwrap().parse().unwrap();
    assert!(peak << 10 <= LIMIT, "{peak} KB");
    drop(input);
    assert!(child.wait().unwrap().success());
}
