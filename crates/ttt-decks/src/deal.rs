//! Which card lies where. The core knows only which cells hold a pair.

use std::path::PathBuf;
use std::sync::Arc;

use ttt_core::memory::{self, DealError, Face};
use ttt_core::{Cell, Rng, Size};

use crate::deck::Deck;
use crate::entry::{Art, Entry, Pair};

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    /// For each cell, which pair it belongs to.
    pub(crate) pairs: Vec<Face>,
    /// The front of each pair, and then the backs of the unlike ones. So a save needs no deck.
    pub(crate) entries: Arc<[Entry]>,
    /// For each cell, the place in `entries` of what it shows.
    pub(crate) shown: Vec<Face>,
}

/// A picture's file, and the cells that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardPicture {
    pub path: PathBuf,
    pub cells: Vec<usize>,
}

impl Deal {
    pub fn random(size: Size, deck: &Deck, seed: u64) -> Result<Self, DealError> {
        Ok(Self::of_entries(&memory::Deal::random(size, deck.size(), seed)?, deck, seed))
    }

    /// The same cards in the same places every time.
    pub fn unshuffled(size: Size, deck: &Deck) -> Result<Self, DealError> {
        Ok(Self::of_entries(&memory::Deal::unshuffled(size, deck.size())?, deck, 0))
    }

    /// The faces of `from_deck` are places in the deck.
    fn of_entries(from_deck: &memory::Deal, deck: &Deck, seed: u64) -> Self {
        let mut drawn = from_deck.faces().to_vec();
        drawn.sort();
        drawn.dedup();
        let renumber = |face| Face::new(drawn.partition_point(|other| other < face));
        let pairs: Vec<Face> = from_deck.faces().iter().map(renumber).collect();

        let (mut rng, mut fronts, mut backs) = (Rng::new(!seed), Vec::new(), Vec::new());
        for (index, group) in drawn.iter().enumerate() {
            let Pair { front, back } = deck.pair_of_group(group.index(), &mut rng).clone();
            let cell = cells_with(&pairs, Face::new(index)).nth(rng.below(2));
            fronts.push(front);
            backs.extend(cell.zip(back));
        }
        Self::new(pairs, fronts, backs)
    }

    pub(crate) fn new(
        pairs: Vec<Face>,
        mut entries: Vec<Entry>,
        backs: Vec<(usize, Entry)>,
    ) -> Self {
        let mut shown = pairs.clone();
        for (cell, back) in backs {
            shown[cell] = Face::new(entries.len());
            entries.push(back);
        }
        Self { pairs, entries: entries.into(), shown }
    }

    /// For each cell, which pair it belongs to.
    pub fn pairs(&self) -> &[Face] {
        &self.pairs
    }

    /// The different cards, in an order that says nothing about where they lie.
    pub fn entries(&self) -> &Arc<[Entry]> {
        &self.entries
    }

    /// The place in [`Self::entries`] of what a cell shows.
    pub fn shown(&self, cell: Cell) -> Face {
        self.shown[cell.index()]
    }

    pub fn entry(&self, cell: Cell) -> &Entry {
        &self.entries[self.shown(cell).index()]
    }

    pub fn pair(&self, face: Face) -> Pair {
        let back = cells_with(&self.pairs, face).find(|&cell| self.shown[cell] != face);
        let back = back.map(|cell| self.entry(Cell::new(cell)).clone());
        Pair { front: self.entries[face.index()].clone(), back }
    }

    pub fn pictures(&self) -> Vec<CardPicture> {
        let picture = |(place, entry): (usize, &Entry)| {
            let Art::Picture { path, .. } = &entry.art else { return None };
            let cells = cells_with(&self.shown, Face::new(place)).collect();
            Some(CardPicture { path: path.clone(), cells })
        };
        self.entries.iter().enumerate().filter_map(picture).collect()
    }
}

pub(crate) fn cells_with(faces: &[Face], face: Face) -> impl Iterator<Item = usize> {
    (0..faces.len()).filter(move |&cell| faces[cell] == face)
}
