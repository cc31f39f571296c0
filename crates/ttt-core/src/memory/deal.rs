//! Which card lies where.

use alloc::vec::Vec;
use core::fmt;

use crate::{Rng, Size};

/// What a card shows: the number of an entry in the deck. Two cards with one face are a pair.
///
/// ```
/// assert_eq!(ttt_core::memory::Face::new(7).index(), 7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(usize);

impl Face {
    /// The face of this entry in the deck.
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    /// The entry's number.
    pub const fn index(self) -> usize {
        self.0
    }
}

/// A board full of pairs.
///
/// ```
/// use ttt_core::memory::Deal;
///
/// let deal = Deal::random(Deal::USUAL_SIZE, 45, 1)?;
/// assert_eq!(deal.faces().len(), 16);
/// assert_eq!(deal, Deal::random(Deal::USUAL_SIZE, 45, 1)?);
/// # Ok::<(), ttt_core::memory::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    size: Size,
    faces: Vec<Face>,
}

impl Deal {
    /// Four columns and four rows.
    pub const USUAL_SIZE: Size = Size::square(4);

    /// The most cards on one board.
    pub const MAX_CARDS: usize = 1000;

    /// Whether Memory can be played on a board of this size, given a large enough deck.
    ///
    /// # Errors
    ///
    /// If the columns are odd, or there are more than [`Deal::MAX_CARDS`] cards.
    pub fn check_size(size: Size) -> Result<(), DealError> {
        if !size.cols().is_multiple_of(2) {
            Err(DealError::OddColumns(size))
        } else if size.area() > Self::MAX_CARDS {
            Err(DealError::TooLarge(size))
        } else {
            Ok(())
        }
    }

    /// Whether a deck with this many entries can fill a board of this size.
    ///
    /// # Errors
    ///
    /// As [`Deal::check_size`], or if the board has more pairs than the deck has entries.
    pub fn check(size: Size, deck: usize) -> Result<(), DealError> {
        Self::check_size(size)?;
        if size.area() / 2 > deck { Err(DealError::DeckTooSmall { size, deck }) } else { Ok(()) }
    }

    /// Draws pairs from a deck with this many entries and lays them out. Every choice of pairs
    /// and every layout is as likely as any other.
    ///
    /// # Errors
    ///
    /// As [`Deal::check`].
    pub fn random(size: Size, deck: usize, seed: u64) -> Result<Self, DealError> {
        Self::check(size, deck)?;
        let mut rng = Rng::new(seed);
        let mut faces = Vec::with_capacity(size.area());
        while faces.len() < size.area() {
            let face = Face(rng.below(deck));
            if !faces.contains(&face) {
                faces.extend([face, face]);
            }
        }
        rng.shuffle(&mut faces);
        Ok(Self { size, faces })
    }

    /// The deck's first entries in order, and then the same again, as they lie before a shuffle.
    ///
    /// # Errors
    ///
    /// As [`Deal::check`].
    pub fn unshuffled(size: Size, deck: usize) -> Result<Self, DealError> {
        Self::check(size, deck)?;
        let faces = (0..size.area()).map(|cell| Face(cell % (size.area() / 2)));
        Ok(Self { size, faces: faces.collect() })
    }

    /// A given layout, row by row, in which each face must come exactly twice.
    ///
    /// # Errors
    ///
    /// As [`Deal::check_size`], or if the faces do not fill the board with pairs.
    pub fn new(size: Size, faces: Vec<Face>) -> Result<Self, DealError> {
        Self::check_size(size)?;
        let twice = |face| faces.iter().filter(|&other| other == face).count() == 2;
        if faces.len() != size.area() || !faces.iter().all(twice) {
            return Err(DealError::NotPairs(size));
        }
        Ok(Self { size, faces })
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The face of every card, row by row.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }
}

/// Why cards cannot be dealt on a board of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// The number of columns is odd.
    OddColumns(Size),
    /// The board has more than [`Deal::MAX_CARDS`] cards.
    TooLarge(Size),
    /// The deck cannot fill the board.
    DeckTooSmall {
        /// The board.
        size: Size,
        /// How many entries the deck has.
        deck: usize,
    },
    /// The given faces do not fill the board with pairs.
    NotPairs(Size),
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OddColumns(size) => {
                write!(f, "Memory needs an even number of columns, and {size} has {}", size.cols())
            }
            Self::TooLarge(size) => {
                write!(f, "{size} is too large: Memory goes up to {} cards", Deal::MAX_CARDS)
            }
            Self::DeckTooSmall { size, deck } => write!(
                f,
                "a {size} board needs {} different cards and the deck has {deck}: \
                 choose a board of at most {} cards, or a larger deck",
                size.area() / 2,
                deck * 2
            ),
            Self::NotPairs(size) => write!(f, "the cards do not fill a {size} board with pairs"),
        }
    }
}

impl core::error::Error for DealError {}
