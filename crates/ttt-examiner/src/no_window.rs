//! Examining a window on a Unix other than Linux, where it can only say what to do.
#![expect(missing_docs, clippy::missing_errors_doc, reason = "as on Linux")]

use std::time::Instant;

use ttt_program::Error;
use ttt_runner::build::Page;
use ttt_runner::process::Program;

use crate::check::Findings;
use crate::expected::Expected;

pub fn check_display() -> Result<(), Error> {
    Err(needs_linux())
}

pub fn has_browser() -> bool {
    false
}

pub fn examine_page(_: &Page, _: &Expected, _: Instant) -> Result<Findings, Error> {
    Err(needs_linux())
}

pub fn examine(_: &Program, _: &Expected, _: Instant) -> Result<Findings, Error> {
    Err(needs_linux())
}

fn needs_linux() -> Error {
    Error::Failure("grading a window needs Linux: run ttt in a virtual machine".to_owned())
}
