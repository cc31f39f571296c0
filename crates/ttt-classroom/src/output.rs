//! Writing files without losing anything that the teacher made.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;
use ttt_program::Error;
use ttt_runner::cache;

/// Keeps other graders from writing in some folders, until this is dropped or the grader ends.
pub(crate) struct FolderLocks {
    _held: Vec<File>,
    made: Vec<PathBuf>,
}

impl FolderLocks {
    /// Makes the folders if need be, and waits for any other grader that has them.
    pub(crate) fn take<'a>(folders: impl Iterator<Item = &'a Path>) -> Result<Self, Error> {
        let (mut real, mut made, mut held) = (BTreeSet::new(), Vec::new(), Vec::new());
        for folder in folders {
            made.extend((!folder.exists()).then(|| folder.to_owned()));
            let found = fs::create_dir_all(folder).and_then(|()| folder.canonicalize());
            real.insert(found.map_err(|cause| Error::file(folder, cause))?);
        }
        // Every grader locks them in the same order, so that no two can wait for each other.
        for folder in real {
            let lock = File::open(&folder).map_err(|cause| Error::file(&folder, cause))?;
            // Any other error is from a network drive that has no locks, where grading must go on.
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                ttt_program::warn(&format!(
                    "Waiting for another ttt grade, which is using {}",
                    folder.display()
                ));
                lock.lock()?;
            }
            held.push(lock);
        }
        Ok(Self { _held: held, made })
    }
}

impl Drop for FolderLocks {
    /// A run that was refused leaves no empty folder. One that holds anything cannot be removed so.
    fn drop(&mut self) {
        self.made.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

/// The folder that a file is in, even if its path is only a name.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Writes a file, and the folders that it is in.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, content))
        .map_err(|cause| Error::file(path, cause))
}

/// Writes a file so that a full disk or a kill leaves the old one or the new, whole.
pub(crate) fn replace(path: &Path, content: impl Read) -> Result<(), Error> {
    replace_if(path, content, || true).map(drop)
}

/// The same, if that is still wanted at the last moment. It says whether it was.
pub(crate) fn replace_if(
    path: &Path,
    content: impl Read,
    is_wanted: impl Fn() -> bool,
) -> Result<bool, Error> {
    if !path.exists() {
        // This gives the new file the permissions that are usual here.
        write(path, "")?;
    }
    let replace = || {
        let real = path.canonicalize()?;
        let draft = draft_beside(&real, content)?;
        draft.as_file().set_permissions(real.metadata()?.permissions())?;
        draft.as_file().sync_data()?;
        io::Result::Ok(is_wanted() && draft.persist(&real).map(|_| true)?)
    };
    replace().map_err(|cause| Error::file(path, cause))
}

/// A file that only its owner can read. Once it is renamed into place, nobody reads half of it.
pub(crate) fn draft_beside(path: &Path, mut content: impl Read) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    io::copy(&mut content, &mut draft).map(|_| draft)
}

/// Writes a file that the teacher may have typed in. What was there, unless ttt wrote just that,
/// moves to `NAME-earlier-N`. Says where all such copies are, from whichever run.
pub(crate) fn write_keeping_earlier(path: &Path, content: &[u8]) -> Result<Option<String>, Error> {
    let numbered = |number: usize| {
        let stem = path.file_stem().unwrap_or_default().display();
        let name =
            format!("{stem}-earlier-{number}.{}", path.extension().unwrap_or_default().display());
        path.with_file_name(name)
    };
    let is_there = |path: &PathBuf| path.symlink_metadata().is_ok();
    let mut earlier: Vec<PathBuf> = (1..).map(numbered).take_while(is_there).collect();
    let is_untouched =
        |old: Vec<u8>| old == content || receipt(path, &old).is_some_and(|it| it.exists());
    if is_there(&path.to_owned()) && !fs::read(path).is_ok_and(is_untouched) {
        let free = numbered(earlier.len() + 1);
        fs::rename(path, &free).map_err(|cause| Error::file(path, cause))?;
        earlier.push(free);
    }
    write(path, content)?;
    // If this fails, the only cost is one more copy.
    let _ = receipt(path, content).map(|receipt| fs::write(receipt, ""));
    let names: Vec<String> = earlier.iter().map(|path| path.display().to_string()).collect();
    let name = path.file_name().unwrap_or_default().display();
    Ok((!names.is_empty()).then(|| {
        format!("What {name} held before, with anything typed in it, is in {}", names.join(", "))
    }))
}

/// An empty file in the cache, which exists if ttt wrote this content under this name.
fn receipt(path: &Path, content: &[u8]) -> Option<PathBuf> {
    let hash = Sha256::new_with_prefix(path.file_name()?.as_encoded_bytes()).chain_update(content);
    Some(cache::folder("written")?.join(hex::encode(hash.finalize())))
}
