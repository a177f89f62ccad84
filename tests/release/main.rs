//! What was released still works. `docs/developing/releases.md` has the promises.
//!
//! Released code made everything in `samples/`. Today's code must read it, and may write otherwise.

#[path = "../common/mod.rs"]
mod common;
mod links;
mod protocol;
mod records;
mod saves;

use std::{fs, path::Path};

use gomoku::{
    job::{Answer, Job},
    store::{Action, State, read_record},
};

const RELEASES: [&str; 2] = ["b11217d", "4750677"];

fn sample(name: &str) -> String {
    let path = Path::new("tests/release/samples").join(name);
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Those in a save of version 2, each with its players and its tree.
fn games_in(save: &str) -> Vec<&str> {
    let game = |line| str::strip_prefix(line, "game ").or(line.strip_prefix("recent "));
    save.lines().filter_map(game).collect()
}

/// Reduces, and reads any record as the worker would.
fn act(state: State, action: Action) -> State {
    let state = state.reduce(action);
    let answer = state.requests().iter().find_map(|request| {
        let Job::Import(source, rule) = &*request.job else {
            return None;
        };
        Some(Action::Answer(
            request.ticket,
            Answer::Import(read_record(source, *rule, &gomoku::records::PlainHost)).into(),
        ))
    });
    answer.into_iter().fold(state, State::reduce)
}
