//! Asking the player for a file.

use std::path::PathBuf;

/// The extension of a saved game.
pub const SAVE_EXTENSION: &str = "json";

/// The limit for ttt's own files.
pub const MAX_MEGABYTES: u64 = 8;
pub(crate) const MAX_PATH: usize = 4096;

/// The path that was typed or pasted, if there is one.
pub(crate) fn typed_path(text: &str) -> Option<PathBuf> {
    // File managers paste a path in quotes.
    let typed = ttt_text::trim(text).trim_matches(['"', '\'']);
    (!typed.is_empty()).then(|| typed.into())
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
