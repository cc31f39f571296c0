//! `ttt check`: its command line, and what must hold before it runs anybody's work.

use std::path::PathBuf;
use std::process::ExitCode;

use ttt_assignment::Kind;
use ttt_course::Language;
use ttt_examiner::window;
use ttt_http::{Listening, Site};
use ttt_program::Error;
use ttt_runner::confinement;

use super::options::GraderOptions;
use crate::checking::{self, Course};

/// The arguments of `ttt check`.
#[derive(clap::Args, Debug)]
pub struct CheckArguments {
    /// Which assignment: window, console, memory, catch or FILE.toml
    assignment: PathBuf,

    #[command(flatten)]
    listening: Listening,

    /// The language of the handout that the page opens with
    #[arg(short, long, value_enum, ignore_case = true, default_value = "rust")]
    language: Language,

    #[command(flatten)]
    options: GraderOptions,
}

/// Does what `ttt check` asks, until the process ends.
///
/// # Errors
///
/// If the arguments are bad, or this machine cannot confine or play a program.
pub fn check(arguments: &CheckArguments) -> Result<ExitCode, Error> {
    let CheckArguments { assignment, listening, language, options } = arguments;
    let mut grader = options.grader(assignment, std::iter::empty())?;
    // A program that ran beside a hidden test could read it, and spell it out in its results.
    grader.assignment.forget_hidden_tests();
    let has_window = grader.assignment.kind() == Kind::Window;
    if let Some(lack) = confinement::lack(has_window) {
        return Err(Error::Failure(format!(
            "{lack} ttt check runs whatever it is sent, so use a Linux machine that allows user namespaces"
        )));
    } else if has_window && !window::has_browser() {
        window::check_display()?;
    }
    let course = Course::new(&grader.assignment, *language, Site::find(listening.web())?)?;
    match checking::serve(&grader, &course, listening.address(), options.jobs())? {}
}
