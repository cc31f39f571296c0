//! Writing and copying into folders that may not be there yet.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;
use xtask::Result;

/// Writes a file, and the folders that it is in.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result {
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(fs::write(path, content)?)
}

/// Copies a file with its permissions, and makes the folders that the copy is in.
pub(crate) fn copy(from: &Path, to: &Path) -> Result {
    fs::create_dir_all(to.with_file_name(""))?;
    fs::copy(from, to).map(drop).map_err(|cause| format!("{}: {cause}", from.display()).into())
}

pub(crate) fn copy_folder(from: &Path, to: &Path) -> Result {
    for entry in WalkDir::new(from) {
        let path = entry?.into_path();
        if path.is_file() {
            copy(&path, &to.join(path.strip_prefix(from)?))?;
        }
    }
    Ok(())
}
