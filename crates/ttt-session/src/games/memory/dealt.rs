//! Which card lies where. The core knows only which cells hold a pair.

use std::sync::Arc;

use ttt_core::memory::{Deal, DealError, Face};
use ttt_core::{Cell, Rng, Size};

use super::saved_card::{SavedBack, SavedCard};
use crate::deck::{Art, Deck, DeckSource, Entry, Pair};
use crate::error::Damage;
use crate::room::CardPicture;

#[derive(Clone, Debug)]
pub(super) struct Dealt {
    /// Its faces are places in `entries`.
    pub(super) deal: Deal,
    /// The front of each pair that was dealt, and then the backs, so that a save needs no deck.
    pub(super) entries: Arc<[Entry]>,
    /// For each cell, the place in `entries` of what it shows.
    shown: Vec<Face>,
}

impl Dealt {
    pub(super) fn random(size: Size, deck: &Deck, seed: u64) -> Result<Self, DealError> {
        let from_deck = Deal::random(size, deck.size(), seed)?;
        let mut drawn = from_deck.faces().to_vec();
        drawn.sort();
        drawn.dedup();
        let renumber = |face| Face::new(drawn.partition_point(|other| other < face));
        let deal = Deal::new(size, from_deck.faces().iter().map(renumber).collect())?;

        let (mut rng, mut fronts, mut backs) = (Rng::new(!seed), Vec::new(), Vec::new());
        for (index, face) in drawn.iter().enumerate() {
            let Pair { front, back } = deck.pair(face.index(), &mut rng).clone();
            let cell = cells_of(&deal, Face::new(index)).nth(rng.below(2));
            fronts.push(front);
            backs.extend(cell.zip(back));
        }
        Ok(Self::new(deal, fronts, backs))
    }

    pub(super) fn load(
        deal: Deal,
        cards: Vec<SavedCard>,
        backs: Vec<SavedBack>,
        deck: &DeckSource,
    ) -> Result<Self, Damage> {
        let mut has_back = vec![false; cards.len()];
        for back in &backs {
            let face = deal.faces().get(back.cell).ok_or(Damage::DealDoesNotFitCards)?;
            if std::mem::replace(&mut has_back[face.index()], true) {
                return Err(Damage::DealDoesNotFitCards);
            }
        }
        let fronts = cards.into_iter().map(|card| card.entry(deck)).collect();
        let backs = backs.into_iter().map(|back| (Cell::new(back.cell), back.card.entry(deck)));
        Ok(Self::new(deal, fronts, backs.collect()))
    }

    pub(super) fn new(deal: Deal, mut entries: Vec<Entry>, backs: Vec<(Cell, Entry)>) -> Self {
        let mut shown = deal.faces().to_vec();
        for (cell, back) in backs {
            shown[cell.index()] = Face::new(entries.len());
            entries.push(back);
        }
        Self { deal, entries: entries.into(), shown }
    }

    /// The place in `entries` of what a cell shows.
    pub(super) fn shown(&self, cell: Cell) -> Face {
        self.shown[cell.index()]
    }

    pub(super) fn entry(&self, cell: Cell) -> &Entry {
        &self.entries[self.shown(cell).index()]
    }

    pub(super) fn pair(&self, face: Face) -> Pair {
        let back = cells_of(&self.deal, face).find(|&cell| self.shown(cell) != face);
        let back = back.map(|cell| self.entry(cell).clone());
        Pair { front: self.entries[face.index()].clone(), back }
    }

    pub(super) fn has_backs(&self) -> bool {
        self.entries.len() > self.pairs()
    }

    pub(super) fn saved_cards(&self) -> Vec<SavedCard> {
        self.entries[..self.pairs()].iter().map(SavedCard::from).collect()
    }

    pub(super) fn saved_backs(&self) -> Vec<SavedBack> {
        let mut cells: Vec<Cell> = self.deal.size().cells().collect();
        cells.retain(|&cell| self.shown(cell).index() >= self.pairs());
        // In the order of `entries`, which then tells no more after loading than before.
        cells.sort_by_key(|&cell| self.shown(cell));
        let back = |cell: Cell| SavedBack { cell: cell.index(), card: self.entry(cell).into() };
        cells.into_iter().map(back).collect()
    }

    pub(super) fn pictures(&self) -> Vec<CardPicture> {
        let picture = |(place, entry): (usize, &Entry)| {
            let Art::Picture { path, .. } = &entry.art else { return None };
            let cells = (0..self.shown.len()).filter(|&cell| self.shown[cell].index() == place);
            Some(CardPicture { path: path.clone(), cells: cells.collect() })
        };
        self.entries.iter().enumerate().filter_map(picture).collect()
    }

    fn pairs(&self) -> usize {
        self.shown.len() / 2
    }
}

fn cells_of(deal: &Deal, face: Face) -> impl Iterator<Item = Cell> {
    deal.size().cells().filter(move |cell| deal.faces()[cell.index()] == face)
}
