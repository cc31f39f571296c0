//! The cards of Memory, from a list, a folder or a built-in deck.
//!
//! A deck is only names and paths. The platform reads the files, and only it opens a picture.
//!
//! ```
//! use ttt_decks::{Deal, List, ListChoices};
//!
//! let list = List::typed("pets".as_ref(), "Pets", "dog = perro\ncat = gato");
//! let deck = list.read(ListChoices::default()).deck?;
//! let deal = Deal::random("2x2".parse()?, &deck, 7)?;
//! assert_eq!((deck.size(), deal.entries().len()), (2, 4));
//! # Ok::<(), ttt_words::Phrase>(())
//! ```
//!
//! This crate is internal to ttt, and its interface may change in any release.
#![forbid(clippy::disallowed_methods, clippy::disallowed_types)]

mod builder;
mod built_in;
mod copies;
mod deal;
mod deck;
mod drawings;
mod entry;
mod folder;
mod list;
mod picture_files;
mod presidents;
mod saved;
mod seen;

pub use built_in::BuiltIn;
pub use copies::{Copies, MAX_PICTURE_MEGABYTES};
pub use deal::{CardPicture, Deal};
pub use deck::{Deck, DeckSource, MAX_ENTRIES, MAX_LIST_MEGABYTES};
pub use drawings::{Animal, Shape};
pub use entry::{Art, Entry, Pair};
pub use list::{LIST_EXTENSIONS, List, ListChoices, ReadList, Separator};
pub use picture_files::{ends_in, is_picture, is_unreadable_picture};
pub use presidents::President;
pub use saved::{SavedBack, SavedCard, SavedDeal};
pub use seen::{ReceivedPictures, SeenCard};
