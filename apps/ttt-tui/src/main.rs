//! The `ttt-tui` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    ttt_native::frontend_main(ttt_tui::command(), ttt_tui::run)
}
