fn main() -> std::process::ExitCode {
    gomoku::piskvork::main()
}
