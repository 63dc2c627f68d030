fn main() -> std::process::ExitCode {
    podplace::main()
}
