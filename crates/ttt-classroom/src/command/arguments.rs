//! The command line of `ttt grade`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ttt_examiner::CheckId;
use ttt_examiner::console::MoveTemplate;
use ttt_program::Error;
use ttt_runner::confinement::Confinement;

use crate::assignment::Assignment;
use crate::checks::Described;
use crate::class::Layout;
use crate::grader::Grader;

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

    /// How to read the class, if its names could mean two things
    #[arg(long, value_enum, ignore_case = true, requires = "class")]
    pub(crate) layout: Option<Layout>,

    /// Let programs and their builds also read this file or folder
    #[arg(long, value_name = "PATH", conflicts_with = "bundle")]
    pub(crate) allow_read: Vec<PathBuf>,

    /// The most memory that programs may hold together
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(128..))]
    pub(crate) memory: Option<u64>,

    /// Count a check as passed
    #[arg(long, value_name = "CHECK", value_parser = check_names(), ignore_case = true, value_delimiter = ',')]
    pub(crate) waive: Vec<CheckId>,

    /// How many submissions to grade at once [default: one a core]
    #[arg(long, value_name = "N")]
    pub(crate) jobs: Option<NonZeroUsize>,

    /// How a console program takes a move, such as "{row1} {col1}" or "{i0}"
    #[arg(long = "move", value_name = "TEMPLATE")]
    pub(crate) template: Option<String>,
}

fn check_names() -> impl TypedValueParser<Value = CheckId> {
    let all = || CheckId::WINDOW.into_iter().chain(CheckId::CONSOLE);
    PossibleValuesParser::new(all().map(Described::name)).try_map(move |name| {
        all().find(|id| id.name().eq_ignore_ascii_case(&name)).ok_or("no such check")
    })
}

impl Arguments {
    pub(super) fn grader(&self) -> Result<Grader, Error> {
        let (assignment, checks) = (self.assignment, self.assignment.checks());
        if let Some(stranger) = self.waive.iter().find(|check| !checks.contains(check)) {
            let names: Vec<&str> = checks.iter().map(|check| check.name()).collect();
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
        let private = [&self.class, &self.gradebook, &self.report, &self.gradescope];
        let mut confinement = Confinement::new(private.into_iter().flatten().cloned());
        for path in &self.allow_read {
            confinement
                .allow_reading(&path.canonicalize().map_err(|cause| Error::file(path, cause))?);
        }
        Ok(Grader {
            assignment,
            template,
            waived: self.waive.clone(),
            confinement,
            megabytes: self.memory,
        })
    }
}
