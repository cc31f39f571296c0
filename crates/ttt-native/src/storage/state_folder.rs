//! The state folder, as the store of the session's keeper. Several copies of ttt may share it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ttt_session::Phrase;
use ttt_session::keeping::Store;

use crate::file;
use crate::host::{Host, WriteFile};

pub struct StateFolder {
    path: PathBuf,
    write_file: WriteFile,
}

impl Host {
    /// The state folder, if anything is to be kept.
    pub fn store(&self) -> Option<StateFolder> {
        Some(StateFolder { path: self.state_folder.clone()?, write_file: self.write_file.clone() })
    }
}

impl StateFolder {
    /// Keeps other copies from changing the folder until the result is dropped. If that cannot be
    /// done, as on some network file systems, each write is still whole.
    pub(super) fn lock(&self) -> Option<File> {
        ttt_program::create_private_folder(&self.path).ok()?;
        let lock =
            File::options().append(true).read(true).create(true).open(self.path.join(".lock"));
        lock.ok().filter(|lock| lock.lock().is_ok())
    }

    pub(super) fn clear_drafts(&self) {
        let folders =
            self.path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        folders.chain([self.path.clone()]).for_each(|folder| file::clear_drafts(&folder));
    }
}

impl Store for StateFolder {
    fn names_in(&self, folder: &str) -> Vec<String> {
        let paths =
            self.path(folder).read_dir().into_iter().flatten().flatten().map(|it| it.path());
        let is_save =
            |path: &Path| path.extension().is_some_and(|end| end == "json") && path.is_file();
        let mut saves: Vec<PathBuf> = paths.filter(|path| is_save(path)).collect();
        saves.sort_by_cached_key(|path| {
            (path.metadata().and_then(|it| it.modified()).ok(), path.clone())
        });
        saves
            .iter()
            .filter_map(|path| Some(format!("{folder}/{}", path.file_name()?.to_str()?)))
            .collect()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Phrase> {
        file::read_if_there(&self.path(name))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Phrase> {
        let path = self.path(name);
        let folder = path.parent().unwrap_or(&self.path);
        ttt_program::create_private_folder(folder)
            .map_err(|cause| Phrase::from(cause).in_file(folder))?;
        (self.write_file)(&path, text.as_bytes())
    }

    fn remove(&self, name: &str) -> Result<(), Phrase> {
        fs::remove_file(self.path(name))
            .map_err(|cause| Phrase::from(cause).in_file(&self.path(name)))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    fn time(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
    }
}
