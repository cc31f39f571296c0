//! The command line of `ttt grade`.

mod class;
mod single;
mod watch;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use ttt_program::Error;

use crate::Assignment;
use crate::grading::console::MoveTemplate;
use crate::grading::rubric::Rubric;
use crate::grading::{CheckId, bundle};

/// The exit status when the grader worked and a check did not pass.
const NOT_ALL_PASSED: u8 = 3;

/// The arguments of `ttt grade`.
#[derive(clap::Args, Debug)]
pub struct Arguments {
    /// Which assignment
    #[arg(value_enum, ignore_case = true)]
    pub(crate) assignment: Assignment,

    /// The program: a folder, a zip or a source file [default: .]
    pub(crate) path: Option<PathBuf>,

    /// How to run the program, in place of building it
    #[arg(last = true)]
    pub(crate) command: Vec<OsString>,

    /// Grade a folder or zip of submissions
    #[arg(long, value_name = "PATH", conflicts_with_all = ["path", "command", "watch", "gradescope"])]
    pub(crate) class: Option<PathBuf>,

    /// Write a Gradescope autograder
    #[arg(long, value_name = "FILE.zip", conflicts_with_all = ["path", "command", "class", "watch", "json", "report", "gradescope"])]
    pub(crate) bundle: Option<PathBuf>,

    /// Grade again on each save
    #[arg(long)]
    pub(crate) watch: bool,

    /// Print one line of JSON a program
    #[arg(long)]
    pub(crate) json: bool,

    /// Write pages with the evidence for each verdict
    #[arg(long, value_name = "DIR")]
    pub(crate) report: Option<PathBuf>,

    /// Write Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    pub(crate) gradescope: Option<PathBuf>,

    /// Fill a copy of this Canvas or Moodle export
    #[arg(long, value_name = "FILE.csv", requires = "class")]
    pub(crate) gradebook: Option<PathBuf>,

    /// The gradebook's column to fill, if that is not obvious
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub(crate) column: Option<String>,

    /// Count a check as passed
    #[arg(long, value_name = "CHECK", value_enum, ignore_case = true, value_delimiter = ',')]
    pub(crate) waive: Vec<CheckId>,

    /// How many submissions to grade at once [default: one a core]
    #[arg(long, value_name = "N")]
    pub(crate) jobs: Option<NonZeroUsize>,

    /// How a console program takes a move, such as "{row1} {col1}" or "{i0}"
    #[arg(long = "move", value_name = "TEMPLATE")]
    pub(crate) template: Option<String>,
}

/// Does what `ttt grade` asks.
///
/// # Errors
///
/// If the arguments or the files that they name are bad, or this machine cannot grade.
pub fn run(arguments: &Arguments) -> Result<ExitCode, Error> {
    let rubric = arguments.rubric()?;
    let all_passed = match (&arguments.bundle, &arguments.class) {
        (Some(path), _) => {
            bundle::write(path, &rubric, arguments.template.as_deref())?;
            writeln!(
                io::stdout(),
                "Wrote {}. Upload it as the autograder, worth 100 points.",
                path.display()
            )?;
            true
        }
        (_, Some(download)) => class::run(arguments, &rubric, download)?,
        _ if arguments.watch => watch::forever(arguments, &rubric)?,
        _ => single::run(arguments, &rubric)?,
    };
    Ok(ExitCode::from(if all_passed { 0 } else { NOT_ALL_PASSED }))
}

impl Arguments {
    fn rubric(&self) -> Result<Rubric, Error> {
        let (assignment, checks) = (self.assignment, self.assignment.checks());
        if let Some(stranger) = self.waive.iter().find(|check| !checks.contains(check)) {
            let names: Vec<String> = checks.iter().map(|check| check.name()).collect();
            let (name, stranger, names) = (assignment.name(), stranger.name(), names.join(", "));
            return Err(Error::Usage(format!(
                "the {name} assignment has no check {stranger}: choose from {names}"
            )));
        }
        if self.template.is_some() && assignment == Assignment::Window {
            return Err(Error::usage("--move does not fit window: it is for console"));
        }
        let template = self.template.as_deref().map(str::parse::<MoveTemplate>).transpose();
        let template = template.map_err(|cause| Error::Usage(format!("--move: {cause}")))?;
        Ok(Rubric { assignment, template, waived: self.waive.clone() })
    }
}
