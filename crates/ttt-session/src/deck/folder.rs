//! A deck of a folder's pictures.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Art, Deck, DeckSource, Entry, LeftOut, MAX_ENTRIES, Pair, picture_files};
use crate::error::{Fault, FileError};

/// What Windows leaves among pictures, and nobody misses.
const LITTER: [&str; 2] = ["db", "ini"];
const KINDS_NAMED: usize = 3;

impl Deck {
    /// The deck of the pictures in a folder, which also has some other files.
    ///
    /// # Errors
    ///
    /// If there are no pictures, or too many.
    pub fn from_pictures(
        folder: &Path,
        mut pictures: Vec<PathBuf>,
        others: &[PathBuf],
    ) -> Result<Self, FileError> {
        if pictures.len() > MAX_ENTRIES {
            return Err(Fault::TooManyEntries { limit: MAX_ENTRIES }.in_file(folder));
        }
        // The system lists files in any order, and a seed must give the same deal everywhere.
        pictures.sort();
        let names = picture_files::names(folder, &pictures.iter().collect::<Vec<_>>());
        let group = |path: &PathBuf| {
            let art = Art::Picture { path: path.clone(), listed: None };
            vec![Pair::like(Entry::new(&names[path], art))]
        };
        let deck = Self {
            source: DeckSource::File(folder.to_owned()),
            groups: pictures.iter().map(group).collect(),
            left_out: passed_over(others),
        };
        if deck.size() > 0 { Ok(deck) } else { Err(deck.too_small(Fault::NoPictures, folder)) }
    }
}

fn passed_over(files: &[PathBuf]) -> Option<LeftOut> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for file in files.iter().filter(|file| !picture_files::ends_in(file, &LITTER)) {
        let kind = file.extension().or(file.file_name()).unwrap_or_default().to_string_lossy();
        *counts.entry(ttt_text::fit(&kind.to_uppercase(), 10)).or_default() += 1;
    }
    let count = counts.values().sum();
    let mut kinds: Vec<String> = counts.keys().cloned().collect();
    kinds.sort_by_key(|kind| Reverse(counts[kind]));
    kinds.truncate(KINDS_NAMED);
    (count > 0).then_some(LeftOut::Files { count, kinds })
}
