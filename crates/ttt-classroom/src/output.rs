//! Writing files without losing anything that the teacher made.

use std::fs;
use std::path::{Path, PathBuf};

use ttt_program::Error;

/// Writes a file, and the folders that it is in.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, content))
        .map_err(|cause| Error::file(path, cause))
}

/// Writes a file that the teacher may have typed in. What was there, if it differs, moves to
/// `NAME-earlier-N`. Says where all such copies are, from whichever run.
pub(crate) fn write_keeping_earlier(path: &Path, content: &[u8]) -> Result<Option<String>, Error> {
    let numbered = |number: usize| {
        let stem = path.file_stem().unwrap_or_default().display();
        let name =
            format!("{stem}-earlier-{number}.{}", path.extension().unwrap_or_default().display());
        path.with_file_name(name)
    };
    let is_there = |path: &PathBuf| path.symlink_metadata().is_ok();
    let mut earlier: Vec<PathBuf> = (1..).map(numbered).take_while(is_there).collect();
    if is_there(&path.to_owned()) && fs::read(path).ok().as_deref() != Some(content) {
        let free = numbered(earlier.len() + 1);
        fs::rename(path, &free).map_err(|cause| Error::file(path, cause))?;
        earlier.push(free);
    }
    write(path, content)?;
    let names: Vec<String> = earlier.iter().map(|path| path.display().to_string()).collect();
    let name = path.file_name().unwrap_or_default().display();
    Ok((!names.is_empty()).then(|| {
        format!("What {name} held before, with anything typed in it, is in {}", names.join(", "))
    }))
}
