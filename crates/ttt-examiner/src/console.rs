//! Examining a console program.

use std::time::Instant;

use ttt_program::Error;
use ttt_runner::process::Program;

use crate::check::Findings;
use crate::driver::terminal::Pseudoterminal;
use crate::expected::Expected;
use crate::template::MoveTemplate;
use crate::tictactoe;

/// Plays a program, and gives the checks that are expected of it. `template` says how it takes a move.
///
/// # Errors
///
/// If this machine cannot run it. That is never the student's fault.
pub fn examine(
    program: &Program,
    expected: &Expected,
    template: Option<&MoveTemplate>,
    deadline: Instant,
) -> Result<Findings, Error> {
    tictactoe::examine_console(&Pseudoterminal { program, deadline }, expected, template)
}
