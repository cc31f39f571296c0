//! Working a program as a person would: at a `terminal`, or in a `window`. A driver knows no game.
//!
//! Each driver owns its program's time and chance, so the same input always brings the same output.

mod step;
pub(crate) mod terminal;
#[cfg(target_os = "linux")]
pub(crate) mod window;

use std::io;

use ttt_program::Error;

pub(crate) use self::step::Step;

/// Why grading cannot go on.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The grader's own trouble.
    Broken(Error),
    /// What is left needs a person, for this reason.
    GaveUp(&'static str),
}

impl Stop {
    pub(crate) const OUT_OF_TIME: Self = Self::GaveUp("the time for grading ran out");
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Broken(error.into())
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Broken(error)
    }
}

/// Whether a line is how some language starts to report an uncaught error.
pub(crate) fn starts_a_crash(line: &str) -> bool {
    let signs = ["Traceback (", "Exception in ", "Unhandled ", " panicked at ", "terminate called"];
    signs.iter().any(|sign| line.contains(sign)) || names_an_error(line)
}

/// The line that names an uncaught error, among all that a program has printed.
pub(crate) fn uncaught_error<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    let mut report = lines.skip_while(|line| !starts_a_crash(line));
    // Java wraps one error in another, and tells the first cause last.
    let cause = report.clone().filter_map(|line| line.strip_prefix("Caused by: ")).last();
    let line = cause.or(report.clone().find(|line| names_an_error(line))).or(report.next())?;
    Some(ttt_text::fit(line.trim(), 160))
}

/// Whether a line has the name of a class such as `TypeError` or `java.io.IOException`.
fn names_an_error(line: &str) -> bool {
    let is_class = |word: &str| {
        ["Error", "Exception"]
            .iter()
            .any(|end| word.strip_suffix(end).is_some_and(|it| it.len() > 1))
    };
    !line.starts_with(' ') && line.split([' ', ':']).any(is_class)
}
