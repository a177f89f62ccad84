//! Time and threads, and a search that is cut short.

use std::{
    io::{BufRead, BufReader, Write},
    process::Child,
};

use super::support::{is_a_move, program, replies};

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
    let cores = std::thread::available_parallelism().unwrap().get();
    for (asked, given) in [(2, cores.min(2)), (9999, cores)] {
        let limits = format!("INFO thread_num {asked}");
        assert_eq!(threads(&[], &limits), alone + given - 1);
    }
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
