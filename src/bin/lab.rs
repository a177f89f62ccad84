fn main() -> anyhow::Result<()> {
    gomoku::lab::main()
}
