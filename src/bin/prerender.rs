//! Writes the site. `scripts/build` compiles the WebAssembly and then runs this.

fn main() -> anyhow::Result<()> {
    gomoku::prerender::run()
}
