//! The prompt frontend as a program of its own.

fn main() -> std::process::ExitCode {
    ttt_native::frontend_main(ttt_cli::command(), ttt_cli::run)
}
