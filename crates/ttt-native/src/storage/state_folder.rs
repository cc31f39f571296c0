//! The state folder: kept games, settings and records. Several copies of ttt may share it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use ttt_session::error::{Fault, FileError};
use ttt_session::game::{AnySetup, Score};
use ttt_session::{GameId, Play, PlayId, Records, Settings};

use super::file;

/// The folders of the unfinished games and of the finished ones.
pub(super) const GAMES: &str = "games";
pub(super) const FINISHED: &str = "finished";
const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";

pub(crate) struct StateFolder {
    path: PathBuf,
    /// Each kept game's file, and what was in it when this copy last read or wrote it.
    kept: HashMap<PlayId, (PathBuf, Vec<u8>)>,
    last_read: PlayId,
}

impl StateFolder {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, kept: HashMap::new(), last_read: PlayId(0) }
    }

    /// The unfinished games, oldest first, and the files that would be resumed before them but
    /// cannot be read.
    pub(crate) fn read_kept(&mut self, games: &[AnySetup]) -> (Vec<Play>, Vec<FileError>) {
        self.read_plays(GAMES, games)
    }

    /// The finished games that can be read, oldest first.
    pub(crate) fn read_finished(&mut self, games: &[AnySetup]) -> Vec<Play> {
        self.read_plays(FINISHED, games).0
    }

    fn read_plays(&mut self, folder: &str, games: &[AnySetup]) -> (Vec<Play>, Vec<FileError>) {
        let (mut plays, mut unreadable) = (Vec::new(), Vec::new());
        for path in self.saves_by_age(folder) {
            self.last_read.0 += 1;
            let id = self.last_read;
            let read = file::read(&path).and_then(|bytes| {
                let play =
                    Play::from_json(id, &bytes, games).map_err(|fault| fault.in_file(&path))?;
                Ok((play, bytes))
            });
            match read {
                Ok((play, _)) if play.is_over() != (folder == FINISHED) => {}
                Ok((play, bytes)) => {
                    self.kept.insert(id, (path, bytes));
                    plays.push(play);
                    unreadable.clear();
                }
                Err(error) => unreadable.push(error),
            }
        }
        (plays, unreadable)
    }

    /// The kept game that has exactly this save.
    pub(crate) fn id_of(&self, save: &[u8]) -> Option<PlayId> {
        self.kept.iter().filter(|(_, (_, bytes))| bytes == save).map(|(&id, _)| id).max()
    }

    /// A kept game's save.
    pub(crate) fn save_of(&self, id: PlayId) -> Option<Vec<u8>> {
        self.kept.get(&id).map(|(_, bytes)| bytes.clone())
    }

    /// The usual settings, changed to what the file has if there is one.
    pub(crate) fn read_settings(&self, usual: &Settings) -> Result<Settings, FileError> {
        Ok(self.read(SETTINGS, |bytes| usual.with_json(bytes))?.unwrap_or(usual.clone()))
    }

    pub(crate) fn read_records(&self) -> Result<Records, FileError> {
        Ok(self.read(RECORDS, Records::from_json)?.unwrap_or_default())
    }

    /// Keeps a play in one of the two folders, and no longer in the other.
    pub(super) fn keep(
        &mut self,
        folder: &str,
        id: PlayId,
        game: GameId,
        json: String,
    ) -> Result<(), FileError> {
        let (_lock, folder) = (self.lock()?, self.path.join(folder));
        ttt_program::create_private_folder(&folder)
            .map_err(|cause| Fault::from(cause).in_file(&folder))?;
        let old = self.own_file(id, Some(json.as_bytes()));
        let new = || file::numbered(&folder.join(format!("{}.json", game.0)));
        let path = old.clone().filter(|old| old.starts_with(&folder)).unwrap_or_else(new);
        file::replace(&path, json.as_bytes())?;
        self.kept.insert(id, (path.clone(), json.into_bytes()));
        old.filter(|old| *old != path).map_or(Ok(()), |old| remove(&old))
    }

    pub(super) fn forget(&mut self, id: PlayId) -> Result<(), FileError> {
        let _lock = self.lock()?;
        let path = self.own_file(id, None);
        self.kept.remove(&id);
        path.map_or(Ok(()), |path| remove(&path))
    }

    /// Changes the file as it is now, for another copy may have changed it too.
    pub(super) fn update_settings(
        &self,
        before: &Settings,
        after: &Settings,
    ) -> Result<(), FileError> {
        let _lock = self.lock()?;
        // A file that cannot be read was named at the start, and is left as it is.
        let Ok(mut settings) = self.read_settings(before) else { return Ok(()) };
        settings.merge(before, after);
        file::replace(&self.path.join(SETTINGS), settings.to_json().as_bytes())
    }

    /// Like [`Self::update_settings`].
    pub(super) fn enter_record(&self, game: GameId, score: &Score) -> Result<(), FileError> {
        let _lock = self.lock()?;
        let Ok(mut records) = self.read_records() else { return Ok(()) };
        records.enter(game, score);
        file::replace(&self.path.join(RECORDS), records.to_json().as_bytes())
    }

    pub(super) fn clear_drafts(&self) {
        for folder in ["", GAMES, FINISHED] {
            file::clear_drafts(&self.path.join(folder));
        }
    }

    fn read<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<Option<T>, FileError> {
        let path = self.path.join(name);
        let bytes = file::read_if_there(&path)?;
        bytes.map(|bytes| parse(&bytes).map_err(|fault| fault.in_file(&path))).transpose()
    }

    fn saves_by_age(&self, folder: &str) -> Vec<PathBuf> {
        let paths = self.path.join(folder).read_dir().into_iter().flatten().flatten();
        let is_save =
            |path: &Path| path.extension().is_some_and(|end| end == "json") && path.is_file();
        let mut saves: Vec<PathBuf> =
            paths.map(|entry| entry.path()).filter(|path| is_save(path)).collect();
        saves.sort_by_cached_key(|path| {
            (path.metadata().and_then(|file| file.modified()).ok(), path.clone())
        });
        saves
    }

    /// A play's file, unless another copy has played on in it, which makes that game its own.
    fn own_file(&self, id: PlayId, or_holding: Option<&[u8]>) -> Option<PathBuf> {
        let (path, known) = self.kept.get(&id)?;
        let found = file::read(path).ok()?;
        (found == *known || Some(&found[..]) == or_holding).then(|| path.clone())
    }

    /// Makes the folder if need be, and keeps other copies from changing it until the result is
    /// dropped.
    fn lock(&self) -> Result<File, FileError> {
        let open = || {
            ttt_program::create_private_folder(&self.path.join(GAMES))?;
            File::options().append(true).read(true).create(true).open(self.path.join(".lock"))
        };
        let lock = open().map_err(|cause| Fault::from(cause).in_file(&self.path))?;
        // Some network file systems have no locks. Each write is still whole there.
        let _ = lock.lock();
        Ok(lock)
    }
}

fn remove(path: &Path) -> Result<(), FileError> {
    fs::remove_file(path).map_err(|cause| Fault::from(cause).in_file(path))
}
