//! What the keeper needs of a state folder, or of a browser's storage.

use std::path::PathBuf;

use ttt_words::Phrase;

/// Files by their names, such as `games/memory-3.json`. An error already names its file.
pub trait Store {
    /// The names of the saves in a folder. Those that were written first should come first.
    fn names_in(&self, folder: &str) -> Vec<String>;

    /// Gives `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Phrase>;

    /// Replaces the file as a whole, or else leaves it as it was.
    fn write(&self, name: &str, text: &str) -> Result<(), Phrase>;

    fn remove(&self, name: &str) -> Result<(), Phrase>;

    /// What a message calls the file.
    fn path(&self, name: &str) -> PathBuf;

    /// The seconds since 1970, by this device's clock.
    fn time(&self) -> u64;
}

/// Reads and parses a file, if it is there.
pub(super) fn read<T>(
    store: &dyn Store,
    name: &str,
    parse: impl FnOnce(&[u8]) -> Result<T, Phrase>,
) -> Result<Option<T>, Phrase> {
    let parsed = store.read(name)?.map(|bytes| parse(&bytes)).transpose();
    parsed.map_err(|error| error.in_file(&store.path(name)))
}
