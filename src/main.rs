fn main() -> std::process::ExitCode {
    playtrace::main()
}
