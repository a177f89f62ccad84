//! What was released still works. `docs/releases.md` has the promises.
//!
//! Released code made everything in `samples/`. Today's code must read it, and may write otherwise.

#[path = "../common/mod.rs"]
mod common;
mod protocol;
mod records;
mod saves;

use std::{fs, path::Path};

const RELEASES: [&str; 2] = ["b11217d", "4750677"];

fn sample(name: &str) -> String {
    let path = Path::new("tests/release/samples").join(name);
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"))
}
