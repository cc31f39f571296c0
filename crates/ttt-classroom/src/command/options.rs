//! The options that `ttt grade` and `ttt check` share, and the grader that they make.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{env, thread};

use ttt_assignment::{Assignment, Kind};
use ttt_examiner::{CheckId, MoveTemplate};
use ttt_program::Error;
use ttt_runner::confinement::Confinement;
use ttt_runner::process::find_tools;

use crate::grader::Grader;

#[derive(clap::Args, Debug)]
pub(crate) struct GraderOptions {
    /// Let programs and their builds also read this file or folder
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,

    /// The most memory that programs may hold together
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(128..))]
    memory: Option<u64>,

    /// Count a check as passed
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    waive: Vec<String>,

    /// How many submissions to grade at once [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// How a console program takes a move, such as "{row1} {col1}" or "{i0}"
    #[arg(long = "move", value_name = "TEMPLATE")]
    pub(super) template: Option<String>,
}

impl GraderOptions {
    pub(super) fn jobs(&self) -> NonZeroUsize {
        self.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    /// No program that it runs can read the `private` files.
    pub(super) fn grader(
        &self,
        assignment: &Path,
        private: impl Iterator<Item = PathBuf>,
    ) -> Result<Grader, Error> {
        let assignment = Assignment::open(assignment)?;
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
        let beside = |file: &PathBuf| {
            Vec::from_iter(
                assignment.files().iter().map(|it| file.with_file_name(it.0)).chain([file.clone()]),
            )
        };
        let mut confinement =
            Confinement::new(private.chain(assignment.path.iter().flat_map(beside)));
        // Every copy of ttt has the worked solutions in it.
        find_tools("ttt")
            .into_iter()
            .chain(env::current_exe())
            .for_each(|ttt| confinement.blank_out(&ttt));
        for path in &self.allow_read {
            confinement
                .allow_reading(&path.canonicalize().map_err(|cause| Error::file(path, cause))?);
        }
        Ok(Grader { assignment, template, waived, confinement, megabytes: self.memory })
    }
}
