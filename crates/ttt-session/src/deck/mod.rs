//! Memory's decks: names and paths. The platform reads the files, and only it opens a picture.

mod list;
mod presidents;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::presidents::President;
use crate::error::{Fault, FileError, Origin};

/// The most entries in a deck.
pub const MAX_ENTRIES: usize = 10_000;
/// The largest list file.
pub const MAX_LIST_MEGABYTES: u64 = 1;
/// What `--deck` calls the built-in deck.
pub const BUILT_IN: &str = "presidents";
const MAX_NAME: usize = 255;
const PICTURE_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "bmp", "webp"];

/// The entries that a game's pairs are drawn from.
#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    /// Where it came from; the presidents come from nowhere.
    pub(crate) path: Option<PathBuf>,
    pub(crate) entries: Arc<[Entry]>,
}

/// What a pair of cards shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// A name that no other entry of the deck has.
    pub name: String,
    /// What goes with the name.
    pub art: Art,
}

/// What a card shows besides its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Art {
    /// Nothing.
    Word,
    /// A picture.
    Picture {
        /// Where the picture is.
        path: PathBuf,
        /// The list file and the line that asked for it, for messages.
        listed: Option<(PathBuf, usize)>,
    },
    /// A president, whom the frontend draws.
    President(President),
}

/// Whether a file is a picture, going by its name.
pub fn is_picture(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    PICTURE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

impl Deck {
    /// The built-in deck.
    pub fn presidents() -> Self {
        Self { path: None, entries: President::ALL.iter().copied().map(Entry::president).collect() }
    }

    /// The deck of a folder's pictures.
    ///
    /// # Errors
    ///
    /// If there are none or too many, or two have one name.
    pub fn from_pictures(folder: &Path, mut pictures: Vec<PathBuf>) -> Result<Self, FileError> {
        // The system lists files in any order, and a seed must give the same deal everywhere.
        pictures.sort();
        let mut builder = Builder::default();
        for path in pictures {
            let added = builder.add(Entry::picture(path.clone(), None), Origin::File(path.clone()));
            added.map_err(|fault| fault.in_file(&path))?;
        }
        builder.finish(folder).ok_or(Fault::NoPictures.in_file(folder))
    }

    /// The deck of a list file. `find_picture` follows a path from the list's folder.
    ///
    /// # Errors
    ///
    /// If the file is no plain text or is empty, or a line names a picture that is not there,
    /// repeats a name or passes a limit.
    pub fn from_list(
        path: &Path,
        bytes: &[u8],
        find_picture: impl Fn(&Path) -> Option<PathBuf>,
    ) -> Result<Self, FileError> {
        let content = ttt_text::decode(bytes);
        if !list::is_plain_text(&content) {
            return Err(Fault::NotPlainText.in_file(path));
        }
        let mut builder = Builder::default();
        for (text, line) in list::entries(&content) {
            let picture = PathBuf::from(text.replace('\\', "/"));
            let entry = if is_picture(&picture) {
                let found = find_picture(&picture).ok_or(Fault::NoSuchPicture(text.to_owned()));
                found.map(|found| Entry::picture(found, Some((path.to_owned(), line))))
            } else {
                Ok(Entry::word(text))
            };
            let added = entry.and_then(|entry| builder.add(entry, Origin::Line(line)));
            added.map_err(|fault| FileError { line: Some(line), ..fault.in_file(path) })?;
        }
        builder.finish(path).ok_or(Fault::EmptyList.in_file(path))
    }
}

impl Entry {
    pub(crate) fn word(word: &str) -> Self {
        Self { name: ttt_text::printable(word), art: Art::Word }
    }

    pub(crate) fn president(president: President) -> Self {
        Self { name: president.name().to_owned(), art: Art::President(president) }
    }

    fn picture(path: PathBuf, listed: Option<(PathBuf, usize)>) -> Self {
        let name = ttt_text::printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        Self { name, art: Art::Picture { path, listed } }
    }
}

/// Collects a deck's entries, and refuses those that cannot be in it.
#[derive(Default)]
struct Builder {
    entries: Vec<Entry>,
    /// Where each name, in lower case, first stood.
    origins: HashMap<String, Origin>,
}

impl Builder {
    fn add(&mut self, entry: Entry, origin: Origin) -> Result<(), Fault> {
        if self.entries.len() == MAX_ENTRIES {
            return Err(Fault::TooManyEntries { limit: MAX_ENTRIES });
        }
        if entry.name.chars().count() > MAX_NAME {
            return Err(Fault::LongCardName { limit: MAX_NAME });
        }
        if let Some(first) = self.origins.insert(entry.name.to_lowercase(), origin) {
            return Err(Fault::Duplicate { name: entry.name, first });
        }
        self.entries.push(entry);
        Ok(())
    }

    /// `None` if nothing was added.
    fn finish(self, path: &Path) -> Option<Deck> {
        let deck = Deck { path: Some(path.to_owned()), entries: self.entries.into() };
        (!deck.entries.is_empty()).then_some(deck)
    }
}
