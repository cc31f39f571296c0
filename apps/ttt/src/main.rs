//! The launcher: one command for every frontend and tool.

fn main() -> std::process::ExitCode {
    ttt_program::main(ttt::command(), ttt::run)
}
