//! A file that the player has named, on the command line or with Save as.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use ttt_session::error::{Failure, Fault, FileError};
use ttt_session::game::AnySetup;
use ttt_session::message::StorageNews;
use ttt_session::{Play, PlayId, games};

use super::file;

pub(crate) struct NamedFile {
    path: PathBuf,
    /// The save that this run last wrote or was resumed from. Only that may be written over.
    known: Option<(PlayId, Vec<u8>)>,
    /// Where this run has set its own plays aside, and what it wrote there.
    set_aside: HashMap<PlayId, (PathBuf, Vec<u8>)>,
}

impl NamedFile {
    /// Refuses a place that cannot be written, and a file that is no saved game.
    pub(crate) fn open(
        path: &Path,
        games: &[AnySetup],
        resumed: Option<(PlayId, Vec<u8>)>,
    ) -> Result<Self, Failure> {
        file::check_writable(path).map_err(|fault| Failure::CannotSaveHere(fault.in_file(path)))?;
        check_is_save(path, games).map_err(Failure::WillNotOverwrite)?;
        Ok(Self { known: resumed, ..Self::new(path) })
    }

    pub(super) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), known: None, set_aside: HashMap::new() }
    }

    /// Checks the file as [`Self::open`] does and saves in it, and says where any other game went.
    pub(super) fn write_copy(
        &mut self,
        id: PlayId,
        json: String,
    ) -> Result<Option<StorageNews>, FileError> {
        file::check_writable(&self.path).map_err(|fault| fault.in_file(&self.path))?;
        check_is_save(&self.path, &games::all())
            .map_err(|_| Fault::NotASave.in_file(&self.path))?;
        let moved = self.set_aside_other_game(id, &json)?;
        self.write(id, json).map(|()| moved)
    }

    /// If the file holds any other game than this play, copies it to a file beside it and says so.
    pub(super) fn set_aside_other_game(
        &mut self,
        id: PlayId,
        json: &str,
    ) -> Result<Option<StorageNews>, FileError> {
        let Some(found) = file::read_if_there(&self.path)? else { return Ok(None) };
        let own = self.known.as_ref().filter(|(_, bytes)| *bytes == found).map(|&(own, _)| own);
        if own == Some(id) || found.is_empty() || found == json.as_bytes() {
            return Ok(None);
        }
        // A player who goes back and forth between two games gets one file for each.
        let earlier = own.and_then(|own| self.set_aside.remove(&own));
        let earlier = earlier.filter(|(path, bytes)| file::read(path).as_ref() == Ok(bytes));
        let aside = earlier.map_or_else(|| file::numbered(&self.path), |(path, _)| path);
        file::replace(&aside, &found)?;
        self.set_aside.extend(own.map(|own| (own, (aside.clone(), found.clone()))));
        let _ = self.path.metadata().and_then(|old| fs::set_permissions(&aside, old.permissions()));
        self.known = Some((id, found));
        let news =
            if own.is_some() { StorageNews::LastGameMoved } else { StorageNews::OldSaveMoved };
        Ok(Some(news(aside)))
    }

    pub(super) fn write(&mut self, id: PlayId, json: String) -> Result<(), FileError> {
        file::replace(&self.path, json.as_bytes())?;
        self.known = Some((id, json.into_bytes()));
        Ok(())
    }

    pub(super) fn clear_drafts(&self) {
        if let Some(folder) = file::target_of(&self.path).ok().as_deref().and_then(Path::parent) {
            file::clear_drafts(folder);
        }
    }
}

/// A file that is anything but a saved game is somebody's work.
fn check_is_save(path: &Path, games: &[AnySetup]) -> Result<(), FileError> {
    match file::read_if_there(path)?.filter(|bytes| !bytes.is_empty()) {
        Some(bytes) => {
            Play::from_json(PlayId(0), &bytes, games).map(drop).map_err(|fault| fault.in_file(path))
        }
        None => Ok(()),
    }
}
