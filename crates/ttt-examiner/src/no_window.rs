//! Examining a window on a Unix other than Linux, where it can only say what to do.
#![expect(missing_docs, clippy::missing_errors_doc, reason = "as on Linux")]

use std::time::Instant;

use ttt_program::Error;
use ttt_runner::process::Program;

use crate::check::Findings;

pub fn check_machine() -> Result<(), Error> {
    Err(needs_linux())
}

pub fn examine(_: &Program, _: Instant) -> Result<Findings, Error> {
    Err(needs_linux())
}

fn needs_linux() -> Error {
    Error::Failure("grading a window needs Linux: run ttt in a virtual machine".to_owned())
}
