//! Grades that have been worked out before, so that a run can be interrupted or repeated.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::PathBuf;

use sha2::{Digest, Sha256};
use ttt_runner::cache;

use crate::grader::Grader;
use crate::output;
use crate::tested::Tested;

/// The place in the cache for one submission's grade.
pub(super) struct Remembered(PathBuf);

impl Remembered {
    /// Named after all that the verdicts depend on: the files, what is asked and this very program.
    pub(super) fn of(version: &str, unread: &[String], grader: &Grader) -> Option<Self> {
        let ttt = std::env::current_exe().ok()?.metadata().ok()?;
        let Grader { assignment, template, megabytes, .. } = grader;
        let asked = (
            assignment.exercise,
            &assignment.expected,
            Vec::from_iter(assignment.commands()),
            template,
            megabytes,
        );
        let hash = Sha256::digest(format!(
            "{:?}",
            (ttt.len(), ttt.modified().ok(), asked, version, unread)
        ));
        Some(Self(cache::folder("grades")?.join(hex::encode(hash) + ".json")))
    }

    pub(super) fn read(&self) -> Option<Tested> {
        serde_json::from_reader(BufReader::new(File::open(&self.0).ok()?)).ok()
    }

    /// If this fails, the only cost is grading again.
    pub(super) fn write(&self, tested: &Tested) -> io::Result<()> {
        let json = serde_json::to_vec(tested)?;
        Ok(output::draft_beside(&self.0, json.as_slice())?.persist(&self.0).map(drop)?)
    }
}
