//! What a card shows, and which cards go together.

use std::path::PathBuf;

use super::drawings::{Animal, Shape};
use super::presidents::President;

/// What a card shows. A [`Language`](crate::Language) says what it is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name in a save, which for a built-in card is English.
    pub(crate) name: String,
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
    /// A president whose name is on the other card.
    Portrait(President),
    /// An animal, which the frontend draws.
    Animal(Animal),
    /// A shape, which it draws too.
    Shape(Shape),
}

/// Two cards that match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub(crate) front: Entry,
    /// The other card, if it is not the same.
    pub(crate) back: Option<Entry>,
}

impl Entry {
    pub(crate) fn new(name: &str, art: Art) -> Self {
        Self { name: ttt_text::printable(name), art }
    }

    pub(crate) fn word(word: &str) -> Self {
        Self::new(word, Art::Word)
    }

    pub(crate) fn president(president: President) -> Self {
        Self::new(president.name(), Art::President(president))
    }
}

impl Pair {
    pub(crate) fn like(front: Entry) -> Self {
        Self { front, back: None }
    }

    pub(crate) fn unlike(front: Entry, back: Entry) -> Self {
        Self { back: (back != front).then_some(back), front }
    }

    /// Its one card, or its two.
    pub(crate) fn sides(&self) -> impl Iterator<Item = &Entry> {
        [&self.front].into_iter().chain(&self.back)
    }
}
