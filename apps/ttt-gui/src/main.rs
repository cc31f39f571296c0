//! The window frontend as a program of its own.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    ttt_native::frontend_main(ttt_gui::command(), ttt_gui::run)
}
