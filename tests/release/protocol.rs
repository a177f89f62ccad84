//! Replays each release's `protocol.txt`, whose first lines say how to read it.
#![cfg(feature = "piskvork")]

use std::{
    io::Write,
    process::{Command, Stdio},
};

use crate::{RELEASES, sample};

/// What the program prints when all its input is piped in, less any `MESSAGE` that only reports.
fn replies(arguments: &str, input: &str) -> Vec<String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"))
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    // Waiting closes the input.
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{arguments}");
    let text = String::from_utf8(output.stdout).unwrap();
    let is_a_reply = |line: &&str| !line.starts_with("MESSAGE") || line.contains("SWAP2");
    text.lines().filter(is_a_reply).map(String::from).collect()
}

/// The line with `#` for each number and point.
fn form(line: &str) -> String {
    let blank = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        if word.contains(char::is_numeric) {
            piece.replace(word, "#")
        } else {
            piece.into()
        }
    };
    let pieces = line.split_inclusive(|c: char| !c.is_alphanumeric());
    pieces.map(blank).collect()
}

#[test]
fn the_released_transcripts_replay() {
    for release in RELEASES {
        replay(&sample(&format!("{release}/protocol.txt")));
    }
}

fn replay(transcript: &str) {
    let runs: Vec<&str> = transcript.split("\n$ pbrain-gomoku").skip(1).collect();
    assert!(!runs.is_empty());
    for run in runs {
        let (arguments, lines) = run.split_once('\n').unwrap();
        let sent = lines.lines().filter_map(|line| line.strip_prefix("> "));
        let input: String = sent.flat_map(|line| [line, "\n"]).collect();
        let mut replies = replies(arguments, &input).into_iter();
        let mut reply = || replies.next().unwrap_or_else(|| "no reply".into());
        for (mark, text) in lines.lines().filter_map(|line| line.split_once(' ')) {
            match mark {
                "<" => assert_eq!(reply(), text, "in pbrain-gomoku{run}"),
                "~" => assert_eq!(form(&reply()), form(text), "in pbrain-gomoku{run}"),
                _ => assert!(matches!(mark, ">" | "#"), "unknown mark {mark}"),
            }
        }
        assert_eq!(replies.next(), None, "in pbrain-gomoku{run}");
    }
}

/// The help's wording is free to change.
#[test]
fn the_help_names_the_released_flags() {
    let top = ["bench", "solve", "--level", "--step", "--seed", "--version"].as_slice();
    let solve = ["--rule", "--depth", "--nodes"].as_slice();
    for (arguments, names) in [
        ("--help", top),
        ("-h", top),
        ("solve --help", solve),
        ("help solve", solve),
    ] {
        let help = replies(arguments, "").concat();
        assert!(names.iter().all(|name| help.contains(name)), "{help}");
    }
}
