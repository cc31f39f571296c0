//! Grades that have been worked out before, so that a run can be interrupted or repeated.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use ttt_runner::{cache, files};

use crate::graded::Graded;
use crate::grader::Grader;

/// The place in the cache for one submission's grade.
pub(super) struct Remembered(PathBuf);

impl Remembered {
    /// Named after all that a grade depends on: the files, the options and this very program.
    pub(super) fn of(folder: &Path, unread: &[String], grader: &Grader) -> Option<Self> {
        let ttt = std::env::current_exe().ok()?.metadata().ok()?;
        let options = (grader.assignment, &grader.template, grader.megabytes);
        let mut hash = Sha256::new();
        hash.update(format!("{:?}", (ttt.len(), ttt.modified().ok(), options, unread)));
        for file in files::list(folder) {
            let mut content = File::open(folder.join(&file)).ok()?;
            hash.update(format!("{:?}", (file, content.metadata().ok()?.len())));
            io::copy(&mut content, &mut hash).ok()?;
        }
        Some(Self(cache::folder("grades")?.join(format!("{:x}.json", hash.finalize()))))
    }

    pub(super) fn read(&self) -> Option<Graded> {
        serde_json::from_reader(BufReader::new(File::open(&self.0).ok()?)).ok()
    }

    /// If this fails, the only cost is grading again.
    pub(super) fn write(&self, graded: &Graded) -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(self.0.parent().unwrap_or(&self.0))?;
        draft.write_all(&serde_json::to_vec(graded)?)?;
        draft.persist(&self.0).map(drop).map_err(io::Error::from)
    }
}
