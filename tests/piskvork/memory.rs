//! The memory that the program takes, as Linux counts it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Command,
};

use super::support::{is_a_move, program};

const MB: u64 = 1 << 20;

struct Usage {
    now: u64,
    peak: u64,
}

/// After each script, which ends in a request for a move. Its search is shallow, whatever its time.
fn usage<const N: usize>(scripts: [&str; N]) -> [Usage; N] {
    let mut child = program(&["--seed", "1"]).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    writeln!(input, "INFO max_depth 4").unwrap();
    let usage = scripts.map(|script| {
        writeln!(input, "{script}").unwrap();
        let reply = lines.find(|line| line != "OK" && !line.starts_with("MESSAGE"));
        assert!(reply.as_deref().is_some_and(is_a_move), "{reply:?}");
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let [now, peak] = ["VmRSS:", "VmHWM:"].map(|name| {
            let mut words = status.split_whitespace().skip_while(|&it| it != name);
            words.nth(1).unwrap().parse::<u64>().unwrap() << 10
        });
        Usage { now, peak }
    });
    drop(input);
    assert!(child.wait().unwrap().success());
    usage
}

#[test]
fn the_table_and_the_threads_shrink_to_what_the_system_gives() {
    for (limit, threads) in [(32, 1), (32, 4), (60, 4), (140, 4), (141, 64)] {
        let (kilobytes, bytes) = (limit << 10, limit * MB);
        let limits = format!("INFO max_memory {bytes}\nINFO thread_num {threads}");
        let commands = format!("START 15\n{limits}\nINFO max_depth 8\nTURN 7,7\nTURN 0,0");
        let script = format!(r#"ulimit -v {kilobytes}; echo "{commands}" | "$0""#);
        let arguments = ["-c", &script, env!("CARGO_BIN_EXE_pbrain-gomoku")];
        let output = Command::new("sh").args(arguments).output().unwrap();
        let lines = String::from_utf8_lossy(&output.stdout);
        let moves = lines.lines().filter(|line| is_a_move(line));
        assert_eq!(moves.count(), 2, "{limit} MB, {threads}: {output:?}");
    }
}

#[test]
fn the_largest_board_keeps_to_the_limit() {
    let limit = 26 * MB;
    let script = format!("START 20\nINFO rule 9\nINFO max_memory {limit}\nTURN 7,7");
    let [Usage { peak, .. }] = usage([&script]);
    assert!(peak <= limit, "{peak}");
}

#[test]
fn a_larger_table_never_stands_beside_the_last() {
    let limit = 150 * MB;
    let [_, Usage { peak, .. }] = usage([
        &format!("START 15\nINFO max_memory {limit}\nINFO timeout_turn 3000\nTURN 7,7"),
        "RESTART\nINFO timeout_turn 3100\nTURN 7,7",
    ]);
    assert!((100 * MB..=limit).contains(&peak), "{peak}");
}

#[test]
fn the_table_follows_limits_that_change_during_a_game() {
    let limit = 70 * MB;
    let [hurried, leisurely, confined] = usage([
        "START 15\nINFO timeout_turn 0\nTURN 7,7",
        "INFO timeout_turn 3000\nTURN 0,0",
        &format!("INFO max_memory {limit}\nTURN 14,0"),
    ])
    .map(|it| it.now);
    assert!(leisurely > hurried + 100 * MB, "{hurried} {leisurely}");
    assert!(confined <= limit, "{confined}");
}
