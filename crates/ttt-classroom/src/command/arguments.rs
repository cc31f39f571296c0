//! The command line of `ttt grade`.

use std::ffi::OsString;
use std::path::PathBuf;

use ttt_program::Error;

use super::options::GraderOptions;
use crate::class::Layout;
use crate::grader::Grader;
use crate::lateness::Lateness;

/// The arguments of `ttt grade`.
#[derive(clap::Args, Debug)]
pub struct Arguments {
    /// Which assignment: window, console, memory, catch or FILE.toml
    pub(crate) assignment: PathBuf,

    /// The program: a folder, a zip, a source file or a web page [default: .]
    pub(crate) path: Option<PathBuf>,

    /// How to run the program, in place of building it
    #[arg(last = true)]
    pub(crate) command: Vec<OsString>,

    /// Grade a folder or zip of submissions
    #[arg(long, value_name = "PATH", conflicts_with_all = ["path", "command", "watch", "gradescope"])]
    pub(crate) class: Option<PathBuf>,

    /// Write a Gradescope autograder
    #[arg(long, value_name = "FILE.zip", conflicts_with_all = ["path", "command", "class", "watch", "json", "report", "gradescope", "allow_read"])]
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

    /// After grading a class, serve a page for marking it
    #[arg(long, requires_all = ["class", "report"], conflicts_with = "json")]
    pub(crate) mark: bool,

    /// Write Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    pub(crate) gradescope: Option<PathBuf>,

    /// Fill a copy of this export from Canvas, Moodle, Blackboard or Brightspace
    #[arg(long, value_name = "FILE.csv", requires = "class")]
    pub(crate) gradebook: Option<PathBuf>,

    /// The gradebook's column to fill, if that is not obvious
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub(crate) column: Option<String>,

    /// Also overwrite marks that are already in the gradebook
    #[arg(long, requires = "gradebook")]
    pub(crate) replace: bool,

    /// GitHub Classroom's roster, for a folder of its clones
    #[arg(long, value_name = "FILE.csv", requires = "class")]
    pub(crate) roster: Option<PathBuf>,

    /// The teacher's verdicts, marks and comments [default: decisions.csv in the report's folder]
    #[arg(long, value_name = "FILE.csv", requires = "class")]
    pub(crate) decisions: Option<PathBuf>,

    /// Keep the decisions, although the assignment's file, its column or all its work has changed
    #[arg(long, requires = "class")]
    pub(crate) same_assignment: bool,

    /// Write each student's page, named for the platform's upload
    #[arg(long, value_name = "FILE.zip", requires = "class")]
    pub(crate) feedback: Option<PathBuf>,

    /// Take the assignment's late penalty from one program, for so many days
    #[arg(long, value_name = "DAYS", require_equals = true, conflicts_with_all = ["class", "bundle"])]
    pub(crate) late: Option<Option<u32>>,

    /// How to read the class, if its names could mean two things
    #[arg(long, value_enum, ignore_case = true, requires = "class")]
    pub(crate) layout: Option<Layout>,

    #[command(flatten)]
    pub(crate) options: GraderOptions,
}

impl Arguments {
    pub(super) fn grader(&self) -> Result<Grader, Error> {
        let private = [
            &self.class,
            &self.gradebook,
            &self.roster,
            &self.report,
            &self.gradescope,
            &self.decisions,
            &self.feedback,
        ];
        self.options.grader(&self.assignment, private.into_iter().flatten().cloned())
    }

    pub(super) fn lateness(&self) -> Lateness {
        self.late
            .map_or(Lateness::OnTime, |days| days.map_or(Lateness::Late(None), Lateness::by_days))
    }
}
