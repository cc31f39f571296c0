//! How a ttt program starts, fails and ends, whether it plays or teaches.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod error;
mod file;
mod folder;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::FromArgMatches;

pub use error::Error;
pub use file::read_at_most;
pub use folder::create_private_folder;

/// Reads the arguments, runs, and turns an error into one line and an exit status.
pub fn main<A: FromArgMatches>(
    command: clap::Command,
    run: impl FnOnce(A) -> Result<ExitCode, Error>,
) -> ExitCode {
    main_telling(command, run, warn)
}

/// The same, for a program that may have no standard error to tell that line to.
pub fn main_telling<A: FromArgMatches>(
    command: clap::Command,
    run: impl FnOnce(A) -> Result<ExitCode, Error>,
    tell: fn(&str),
) -> ExitCode {
    let name = command.get_name().to_owned();
    let result = match command.try_get_matches().and_then(|found| A::from_arg_matches(&found)) {
        Ok(arguments) => run(arguments),
        Err(error) if error.use_stderr() => Err(one_line(&error, &name)),
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Error::from),
    };
    result.unwrap_or_else(|error| report(&error, &name, tell))
}

fn report(error: &Error, program: &str, tell: fn(&str)) -> ExitCode {
    let (line, status) = match error {
        // Whoever was reading has gone, as `head` does, and that is no failure.
        Error::Unknown(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Error::Unknown(_) => (error.to_string(), 1),
        Error::Failure(_) => (format!("{program}: {error}"), 1),
        Error::Usage(_) => (format!("{program}: {error}"), 2),
    };
    tell(&line);
    ExitCode::from(status)
}

/// Whether the user has left colour on: see <https://no-color.org>.
pub fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", ttt_text::printable(line));
}

/// Clap's complaint and its tips, without the usage screen that follows them.
fn one_line(error: &clap::Error, program: &str) -> Error {
    let rendered = error.to_string();
    let lines: Vec<&str> = (rendered.trim_start_matches("error: ").lines().map(str::trim))
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more information"))
        .filter(|line| !line.is_empty())
        .collect();
    Error::Usage(format!("{} (see '{program} --help')", lines.join(" ").replace(" tip: ", "; ")))
}
