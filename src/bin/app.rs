//! The page's WebAssembly module.

fn main() {
    gomoku::hydrate();
}
