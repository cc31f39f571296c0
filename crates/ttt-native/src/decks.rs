//! Decks from the disk: folders of pictures, and list files.

use std::io;
use std::path::{Path, PathBuf};

use ttt_session::deck::{Deck, MAX_ENTRIES, MAX_LIST_MEGABYTES, is_picture};
use ttt_session::error::{Fault, FileError};

use crate::browsing::{visible_in, with_home};
use crate::storage::file::{self, system};

/// Reads a folder of pictures or a list file.
pub(crate) fn open(path: &Path) -> Result<Deck, FileError> {
    let path = with_home(path);
    // Saves and settings hold the path, and may be opened from any folder.
    let path = std::path::absolute(&path).map_err(|cause| system(cause).in_file(&path))?;
    if path.is_dir() {
        let pictures = pictures_in(&path).map_err(|cause| system(cause).in_file(&path))?;
        return Deck::from_pictures(&path, pictures);
    }
    if is_picture(&path) {
        return Err(Fault::OnePicture.in_file(&path));
    }
    if let Ok(false) = path.try_exists() {
        return Err(Fault::NoSuchDeck.in_file(&path));
    }
    let bytes = file::read_at_most(&path, MAX_LIST_MEGABYTES)?;
    let folder = path.parent().unwrap_or(&path);
    Deck::from_list(&path, &bytes, |picture| find_in_any_case(folder, picture))
}

/// A folder's pictures, up to one more than a deck may have.
fn pictures_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let pictures = visible_in(folder)?.filter(|path| is_picture(path) && path.is_file());
    Ok(pictures.take(MAX_ENTRIES + 1).collect())
}

/// Follows a path from a folder as Windows would, whatever the letter case.
fn find_in_any_case(folder: &Path, path: &Path) -> Option<PathBuf> {
    let mut found = folder.to_owned();
    for part in path.components() {
        let wanted = part.as_os_str().to_string_lossy().to_lowercase();
        if found.join(part).exists() {
            found.push(part);
        } else {
            let files = found.read_dir().ok()?.flatten();
            let alike =
                files.filter(|file| file.file_name().to_string_lossy().to_lowercase() == wanted);
            found = alike.map(|file| file.path()).min()?;
        }
    }
    found.is_file().then_some(found)
}
