//! Grades that have been worked out before, so that a run can be interrupted or repeated.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use digest_io::IoWrapper;
use sha2::{Digest, Sha256};
use ttt_runner::{cache, files};

use crate::grader::Grader;
use crate::tested::Tested;

/// The place in the cache for one submission's grade.
pub(super) struct Remembered(PathBuf);

impl Remembered {
    /// Named after all that the verdicts depend on: the files, what is asked and this very program.
    pub(super) fn of(version: &str, unread: &[String], grader: &Grader) -> Option<Self> {
        let ttt = std::env::current_exe().ok()?.metadata().ok()?;
        let Grader { assignment, template, megabytes, .. } = grader;
        let asked = (
            assignment.kind,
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
        let mut draft = tempfile::NamedTempFile::new_in(self.0.parent().unwrap_or(&self.0))?;
        draft.write_all(&serde_json::to_vec(tested)?)?;
        draft.persist(&self.0).map(drop).map_err(io::Error::from)
    }
}

/// What tells the files in a folder from any others. With no files, it is empty.
pub(super) fn version(folder: &Path) -> io::Result<String> {
    let mut hash = IoWrapper(Sha256::new());
    for file in files::list(folder) {
        let mut content = File::open(folder.join(&file))?;
        hash.0.update(
            [file.as_os_str().as_encoded_bytes(), &[0], &content.metadata()?.len().to_le_bytes()]
                .concat(),
        );
        io::copy(&mut content, &mut hash)?;
    }
    Ok(files::list(folder).next().map_or(String::new(), |_| hex::encode(hash.0.finalize())))
}
