//! Folders that do not outlive their use.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, io};

use super::supervisor::registry;

/// With less room than this, a compiler or a program may fail through no fault of its own.
const LEAST_MEGABYTES: u64 = 32;
const LEAST_FILES: u64 = 200;

/// A temporary folder that is removed when it is dropped, and also after Ctrl-C.
pub struct Scratch(PathBuf);

impl Scratch {
    /// A new, empty one.
    ///
    /// # Errors
    ///
    /// If the system cannot make it.
    pub fn new() -> io::Result<Self> {
        let mut registry = registry();
        let path = tempfile::Builder::new()
            .prefix("ttt-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir()?
            .keep();
        registry.folders.push(path.clone());
        Ok(Self(path))
    }

    /// Why work in such folders may have failed just now, as a clause, if their disk is all but full.
    pub fn lack_of_room() -> Option<String> {
        let folder = env::temp_dir();
        let disk = rustix::fs::statvfs(&folder).ok()?;
        // Some file systems count no blocks, or no files.
        let is_full = disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < LEAST_MEGABYTES << 20
            || disk.f_files > 0 && disk.f_favail < LEAST_FILES;
        is_full
            .then(|| format!("the disk of {} is full: make room, or set TMPDIR", folder.display()))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
        registry().folders.retain(|folder| *folder != self.0);
    }
}
