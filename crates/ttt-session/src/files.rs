//! Asking the player for a file.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// The extension of a saved game.
pub const SAVE_EXTENSION: &str = "json";

/// The limit for ttt's own files.
pub const MAX_MEGABYTES: u64 = 8;
pub(crate) const MAX_PATH: usize = 4096;

/// The path that was typed, pasted or dropped on a terminal, if there is one.
pub fn typed_path(text: &str) -> Option<PathBuf> {
    let typed = ttt_text::trim(text);
    // Terminals write a dropped path as a shell would read it. On Windows `\` parts folders.
    let is_escaped = cfg!(unix) && (typed.contains('\\') || typed.starts_with(['"', '\'']));
    let words = shlex::split(typed).filter(|words| is_escaped && words.len() == 1);
    let typed = words.map_or(typed.trim_matches(['"', '\'']).to_owned(), |words| words.concat());
    let path = match typed.strip_prefix("file://") {
        Some(address) => {
            let path = address.trim_start_matches("localhost");
            let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
            percent_decode_str(path).decode_utf8_lossy().into_owned()
        }
        None => typed,
    };
    (!path.is_empty()).then(|| path.into())
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileUse {
    /// To go on with the game in it.
    OpenGame,
    /// To save the game in.
    SaveGame,
    /// As a deck: a folder of pictures.
    DeckFolder,
    /// As a deck: a list.
    DeckList,
}

/// What the system's file dialog is to ask.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequest {
    /// What the file is for.
    pub purpose: FileUse,
    /// The dialog's title.
    pub title: String,
    /// The name to offer for a new file.
    pub name: String,
}

/// How a file dialog ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileChoice {
    /// The player chose this.
    Chosen(PathBuf),
    /// The player thought better of it.
    Cancelled,
    /// There is no dialog here, so the session must list folders itself.
    NoDialog,
}

/// What a folder holds that could be a deck or a saved game. Each list is sorted.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// The folder itself.
    pub folder: PathBuf,
    /// The folders in it.
    pub folders: Vec<PathBuf>,
    /// The list files in it.
    pub lists: Vec<PathBuf>,
    /// The files in it that are named like saved games.
    pub saves: Vec<PathBuf>,
    /// How many pictures are in it.
    pub pictures: usize,
}
