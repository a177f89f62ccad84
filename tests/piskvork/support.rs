use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

pub fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    command
}

pub fn replies(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
    let mut lines = output(arguments, input);
    lines.retain(|line| !line.starts_with("MESSAGE"));
    lines
}

pub fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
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
pub fn in_game(input: impl AsRef<[u8]>) -> Vec<String> {
    let input = [b"START 15\nINFO max_node 2000\n", input.as_ref()].concat();
    replies(&["--seed", "1"], input).split_off(1)
}

pub fn is_a_move(reply: &str) -> bool {
    let numbers = reply.split(',').map(str::parse::<u8>);
    matches!(numbers.collect::<Vec<_>>()[..], [Ok(..15), Ok(..15)])
}

pub const FOUR_TO_BLOCK: &str = "BOARD\n3,0,2\n9,9,1\n0,0,2\n2,0,2\n12,3,1\n5,12,1\n1,0,2\nDONE\n";

pub fn list(command: &str, own: &str, theirs: &str) -> String {
    let lines = |points: &str, owner| -> String {
        let points = points.split(' ');
        points.map(|point| format!("{point},{owner}\n")).collect()
    };
    format!("{command}\n{}{}DONE\n", lines(own, 1), lines(theirs, 2))
}
