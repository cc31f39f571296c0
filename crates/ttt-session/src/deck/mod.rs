//! Memory's decks: names and paths. The platform reads the files, and only it opens a picture.

mod builder;
mod built_in;
mod drawings;
mod entry;
mod folder;
mod list;
mod picture_files;
mod presidents;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ttt_core::Rng;

pub use self::built_in::BuiltIn;
pub use self::drawings::{Animal, Shape};
pub use self::entry::{Art, Entry, Pair};
pub use self::list::LIST_EXTENSIONS;
pub use self::picture_files::{is_picture, is_unreadable_picture};
pub use self::presidents::President;
pub use crate::error::LeftOut;
use crate::error::{Fault, FileError};

/// The most pairs in a deck.
pub const MAX_ENTRIES: usize = 10_000;
/// The largest list file.
pub const MAX_LIST_MEGABYTES: u64 = 1;

/// The pairs that a game is dealt from.
#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    pub(crate) source: DeckSource,
    /// Pairs that have a card in common share a group, and a deal takes one pair of a group.
    groups: Arc<[Vec<Pair>]>,
    left_out: Option<LeftOut>,
}

/// Where a deck comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum DeckSource {
    /// From ttt itself.
    BuiltIn(BuiltIn),
    /// From a folder or a list file.
    File(PathBuf),
}

impl Deck {
    /// What it could not use.
    pub fn left_out(&self) -> Option<&LeftOut> {
        self.left_out.as_ref()
    }

    /// The most pairs that one deal can have.
    pub(crate) fn size(&self) -> usize {
        self.groups.len()
    }

    /// One of the pairs that a deal may have in a place from 0 up to the deck's size.
    pub(crate) fn pair(&self, index: usize, rng: &mut Rng) -> &Pair {
        &self.groups[index][rng.below(self.groups[index].len())]
    }

    /// A few of its cards.
    pub(crate) fn samples(&self) -> impl Iterator<Item = &Entry> {
        self.groups.iter().flatten().flat_map(Pair::sides)
    }

    /// The error for a deck that is too small, with what was left out of it.
    pub(crate) fn too_small(&self, fault: Fault, path: &Path) -> FileError {
        match self.left_out.clone() {
            Some(left_out) => Fault::AfterLeavingOut(Box::new(fault), left_out).in_file(path),
            None => fault.in_file(path),
        }
    }
}

impl DeckSource {
    /// The folder or the list file, unless the deck is built in.
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) => None,
            Self::File(path) => Some(path),
        }
    }
}

impl Default for DeckSource {
    fn default() -> Self {
        Self::BuiltIn(BuiltIn::Presidents)
    }
}

impl Default for Deck {
    fn default() -> Self {
        BuiltIn::Presidents.deck()
    }
}
