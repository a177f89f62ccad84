//! The worker's WebAssembly module. Its functions are exported by `gomoku::worker`.

fn main() {
    gomoku::start_worker();
}
