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
    store::{Action, State},
};

const RELEASES: [&str; 2] = ["b11217d", "4750677"];

fn sample(name: &str) -> String {
    let path = Path::new("tests/release/samples").join(name);
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Reduces, and reads any record as the worker would.
fn act(state: State, action: Action) -> State {
    let state = state.reduce(action);
    let answer = state.requests().iter().find_map(|request| {
        let Job::Import(source, rule) = &request.job else {
            return None;
        };
        Some(Action::Answer(
            request.ticket,
            Answer::Import(source.read_under(*rule)),
        ))
    });
    answer.into_iter().fold(state, State::reduce)
}
