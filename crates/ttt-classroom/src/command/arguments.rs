//! The command line of `ttt grade`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use ttt_assignment::{Assignment, Kind};
use ttt_examiner::CheckId;
use ttt_examiner::MoveTemplate;
use ttt_program::Error;
use ttt_runner::confinement::Confinement;

use crate::class::Layout;
use crate::grader::Grader;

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

    /// Take the assignment's late penalty from one program
    #[arg(long, conflicts_with_all = ["class", "bundle"])]
    pub(crate) late: bool,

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
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    pub(crate) waive: Vec<String>,

    /// How many submissions to grade at once [default: one a core]
    #[arg(long, value_name = "N")]
    pub(crate) jobs: Option<NonZeroUsize>,

    /// How a console program takes a move, such as "{row1} {col1}" or "{i0}"
    #[arg(long = "move", value_name = "TEMPLATE")]
    pub(crate) template: Option<String>,
}

impl Arguments {
    pub(super) fn grader(&self) -> Result<Grader, Error> {
        let assignment = Assignment::open(&self.assignment)?;
        let waived = |typed: &String| {
            let names = assignment.tests().map(|item| item.name.as_str());
            names
                .clone()
                .find(|name| name.eq_ignore_ascii_case(typed))
                .map(str::to_owned)
                .ok_or_else(|| {
                    let (name, names) = (assignment.name(), Vec::from_iter(names).join(", "));
                    Error::Usage(format!(
                        "the {name} assignment has no check {typed}: choose from {names}"
                    ))
                })
        };
        let waived = self.waive.iter().map(waived).collect::<Result<_, _>>()?;
        if self.template.is_some() && assignment.kind() == Kind::Window {
            return Err(Error::Usage(format!(
                "--move does not fit {}: it is for console",
                assignment.exercise.name()
            )));
        }
        if !assignment.expected.says.is_empty() && !assignment.expected.wants(CheckId::Says) {
            ttt_program::warn(
                "The texts under [says] are not checked, for the check says does not count.",
            );
        }
        let template = self.template.as_deref().map(str::parse::<MoveTemplate>).transpose();
        let template = template.map_err(|cause| Error::Usage(format!("--move: {cause}")))?;
        let private = [
            &self.class,
            &self.gradebook,
            &self.roster,
            &self.report,
            &self.gradescope,
            &self.decisions,
            &self.feedback,
            &assignment.path,
        ];
        let mut confinement = Confinement::new(private.into_iter().flatten().cloned());
        for path in &self.allow_read {
            confinement
                .allow_reading(&path.canonicalize().map_err(|cause| Error::file(path, cause))?);
        }
        Ok(Grader { assignment, template, waived, confinement, megabytes: self.memory })
    }
}
