//! Files that are never read past a limit, and never half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;
use ttt_session::error::{Fault, FileError};
use ttt_session::files::MAX_MEGABYTES;

const DRAFT_PREFIX: &str = ".ttt-";
const DRAFT_LETTERS: usize = 6;

pub(crate) fn read_at_most(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    ttt_program::read_at_most(path, megabytes << 20)
        .map_err(|cause| Fault::from(cause).in_file(path))?
        .ok_or_else(|| Fault::TooLarge { megabytes }.in_file(path))
}

/// Reads one of ttt's own files.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_at_most(path, MAX_MEGABYTES)
}

/// The same in the middle of a game, where a named pipe must not keep the screen waiting.
pub(crate) fn read_plain(path: &Path) -> Result<Vec<u8>, FileError> {
    match path.metadata() {
        Ok(file) if !file.is_file() => Err(Fault::NotAPlainFile.in_file(path)),
        _ => read(path),
    }
}

pub(super) fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    path.exists().then(|| read(path)).transpose()
}

/// Writes beside the file and renames, so that a kill at any moment leaves the old or the new.
pub(super) fn replace(path: &Path, content: &[u8]) -> Result<(), FileError> {
    if content.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(Fault::TooLarge { megabytes: MAX_MEGABYTES }.in_file(path));
    }
    let (target, draft) = draft_for(path).map_err(|fault| fault.in_file(path))?;
    let finish = || {
        draft.as_file().write_all(content)?;
        // Kept games are ordered by this time, and the system's own stamp is too coarse for that.
        let _ = draft.as_file().set_modified(SystemTime::now());
        draft.as_file().sync_data()?;
        draft.persist(target).map(drop).map_err(io::Error::from)
    };
    finish().map_err(|cause| Fault::from(cause).in_file(path))
}

pub(super) fn check_writable(path: &Path) -> Result<(), Fault> {
    draft_for(path).map(drop)
}

/// The first of `STEM-1`, `STEM-2` and so on, beside a path and with its extension, that is free.
pub(super) fn numbered(path: &Path) -> PathBuf {
    let mut number = 0;
    loop {
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        let free =
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
        if free.symlink_metadata().is_err() {
            return free;
        }
    }
}

/// Removes the drafts that a killed ttt left in a folder. One that is being written is locked.
pub(super) fn clear_drafts(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(DRAFT_PREFIX));
        let is_draft = letters.is_some_and(|letters| {
            letters.len() == DRAFT_LETTERS && letters.chars().all(|c| c.is_ascii_alphanumeric())
        });
        if is_draft
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The file that a path leads to through any links.
pub(super) fn target_of(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

/// A path's target, and a new file beside it to take its place.
fn draft_for(path: &Path) -> Result<(PathBuf, NamedTempFile), Fault> {
    let target = target_of(path)?;
    let old = target.metadata().ok();
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if names_folder || old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(Fault::NotAPlainFile);
    }
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT_PREFIX).rand_bytes(DRAFT_LETTERS);
    let draft = builder.make_in(target.parent().unwrap_or(&target), |path| File::create_new(path));
    // Tempfile's own errors name the draft, which would mean nothing to a player.
    let draft = draft.map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => Fault::NoSuchFolder,
        kind => io::Error::from(kind).into(),
    })?;
    // Some network file systems have no locks, and then no draft is cleared either.
    let _ = draft.as_file().try_lock();
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok((target, draft))
}
