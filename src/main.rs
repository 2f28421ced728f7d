fn main() -> std::process::ExitCode {
    cowbull::run()
}
