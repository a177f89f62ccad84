//! The worker's WebAssembly module. Its functions are exported by `gomoku::worker`.

use gomoku as _;

fn main() {}
