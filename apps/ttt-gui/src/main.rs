//! The window frontend as a program of its own.
// Otherwise Windows would open a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(windows)]
mod console;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(windows)]
    let tell = console::connect();
    #[cfg(not(windows))]
    let tell = ttt_program::warn;
    let run = |options| ttt_gui::run(&options).map(|()| ExitCode::SUCCESS);
    ttt_program::main_telling(ttt_gui::command(), run, tell)
}
