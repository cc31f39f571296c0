//! `ttt grade` on Windows, where it can only say what to do.

use std::ffi::OsString;
use std::process::ExitCode;

use ttt_program::Error;

/// Whatever was typed.
#[derive(clap::Args, Debug)]
pub struct Arguments {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, hide = true)]
    unread: Vec<OsString>,
}

/// Says where grading works.
pub fn run(_: &Arguments) -> Result<ExitCode, Error> {
    Err(Error::Failure("grading needs Linux: run ttt in WSL, or in a virtual machine".to_owned()))
}
