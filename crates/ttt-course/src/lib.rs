//! `ttt learn`: writing the handout and a starter project.
//!
//! This crate is internal to ttt, and its interface may change in any release.

mod kit;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use ttt_program::Error;

use self::kit::{Assignment, Language};

/// The arguments of `ttt learn`.
#[derive(clap::Args, Debug)]
pub struct Arguments {
    /// Which assignment to set
    #[arg(value_enum, ignore_case = true)]
    assignment: Assignment,

    /// The folder to write into, which is made if it is missing
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,

    /// The language of the starter and the hints
    #[arg(short, long, value_enum, ignore_case = true, default_value = "rust")]
    language: Language,
}

/// Does what `ttt learn` asks.
///
/// # Errors
///
/// If one of the files is there already, or cannot be written.
pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let Arguments { assignment, dir, language } = arguments;
    let files: Vec<(PathBuf, &[u8])> = kit::files(*assignment, *language)
        .into_iter()
        .map(|(name, content)| (dir.join(name), content))
        .collect();

    // Half a starter among somebody's own files would be worse than none.
    for (path, _) in &files {
        check_free(path)?;
    }
    for (path, content) in &files {
        create(path, content).map_err(|cause| Error::file(path, cause))?;
    }

    // Printing comes last, so that a closed pipe cannot cut the writing short.
    let mut out = io::stdout().lock();
    for (path, _) in &files {
        writeln!(out, "Wrote {}", path.display())?;
    }
    writeln!(out, "\nNext, read {}", dir.join(kit::HANDOUT).display())?;
    Ok(())
}

fn check_free(path: &Path) -> Result<(), Error> {
    // Unlike `exists`, this sees a link that leads nowhere.
    match path.symlink_metadata() {
        Ok(_) => {
            Err(Error::file(path, "already exists, so nothing was written; choose another folder"))
        }
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        Err(cause) => Err(Error::file(path, cause)),
    }
}

/// Fails rather than overwrite a file, even one that has appeared since the check.
fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::create_new(path)?.write_all(content)
}
