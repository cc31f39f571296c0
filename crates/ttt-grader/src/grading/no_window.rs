//! Grading a window on a Unix other than Linux, where it can only say what to do.

use std::time::Instant;

use ttt_program::Error;

use crate::grading::Findings;
use crate::grading::process::Program;

pub(crate) fn check_machine() -> Result<(), Error> {
    Err(needs_linux())
}

pub(crate) fn grade(_: &Program, _: Instant) -> Result<Findings, Error> {
    Err(needs_linux())
}

fn needs_linux() -> Error {
    Error::Failure("grading a window needs Linux: run ttt in a virtual machine".to_owned())
}
