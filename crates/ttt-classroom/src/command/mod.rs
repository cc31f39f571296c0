//! What `ttt grade` and `ttt check` do with their command lines.

mod arguments;
mod check;
mod class;
mod options;
mod single;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

use ttt_assignment::Kind;
use ttt_program::Error;
use ttt_runner::confinement;

pub use self::arguments::Arguments;
pub use self::check::{CheckArguments, check};
use crate::bundle;
use crate::report::gradescope;

/// The exit status when the grader worked and a check did not pass.
const NOT_ALL_PASSED: u8 = 3;

/// Does what `ttt grade` asks.
///
/// # Errors
///
/// If the arguments or the files that they name are bad, or this machine cannot grade.
pub fn run(arguments: &Arguments) -> Result<ExitCode, Error> {
    let grader = arguments.grader()?;
    if arguments.command.is_empty() && arguments.bundle.is_none() {
        confinement::lack(grader.assignment.kind() == Kind::Window)
            .into_iter()
            .for_each(ttt_program::warn);
    }
    let all_passed = match (&arguments.bundle, &arguments.class) {
        (Some(path), _) => {
            bundle::write(path, &grader, arguments.options.template.as_deref())?;
            writeln!(
                io::stdout(),
                "Wrote {}. Upload it as the autograder, worth {} points.",
                path.display(),
                gradescope::worth(&grader.assignment)
            )?;
            true
        }
        (_, Some(download)) => class::run(arguments, &grader, download)?,
        _ if arguments.watch => watch::forever(arguments)?,
        _ => single::run(arguments, &grader)?,
    };
    Ok(ExitCode::from(if all_passed { 0 } else { NOT_ALL_PASSED }))
}
