//! A deal as a guest in a room knows it: the cards that have been turned, and no others.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ttt_core::Cell;
use ttt_core::memory::Face;

use crate::deal::{Deal, cells_with};
use crate::deck::DeckSource;
use crate::entry::{Art, Entry};
use crate::saved::SavedCard;

/// For each cell whose picture has arrived from a room, the file that holds it on this device.
pub type ReceivedPictures = BTreeMap<usize, PathBuf>;

/// What a guest learns when a card is turned for the first time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeenCard {
    cell: usize,
    /// The other cell of its pair, if that has been turned before.
    twin: Option<usize>,
    /// What it shows, unless that is just what its twin shows.
    card: Option<SavedCard>,
}

impl Deal {
    /// A deal that tells nothing but the cards that have been turned, for a guest in a room.
    ///
    /// Pairs are numbered as they came up. All other cards are blank, and lie in a fixed order.
    pub fn as_seen(&self, turned: impl Iterator<Item = Cell>, blank: Art) -> Self {
        let count = self.pairs.len();
        let mut unplaced: Vec<Face> = (0..count).map(|index| Face::new(index / 2)).collect();
        let mut pairs = vec![None; count];
        let (mut seen, mut fronts, mut backs) = (Vec::new(), Vec::new(), Vec::new());
        for cell in turned {
            if pairs[cell.index()].is_some() {
                continue;
            }
            let (real, entry) = ((self.pairs[cell.index()], self.shown(cell)), self.entry(cell));
            let number = seen.iter().position(|&(pair, _)| pair == real.0).unwrap_or(seen.len());
            match seen.get(number) {
                None => {
                    seen.push(real);
                    fronts.push(entry.without_path());
                }
                Some(&first) if first != real => backs.push((cell.index(), entry.without_path())),
                Some(_) => {}
            }
            let place = unplaced.iter().position(|pair| pair.index() == number);
            pairs[cell.index()] = place.map(|place| unplaced.remove(place));
        }
        fronts.resize(count / 2, Entry::new("", blank));
        let pairs = pairs.into_iter().filter_map(|pair| pair.or_else(|| unplaced.pop()));
        Self::new(pairs.collect(), fronts, backs)
    }

    /// What turning a card tells someone who has seen these other cells.
    pub fn reveal(&self, cell: Cell, seen: &[Cell]) -> SeenCard {
        let pair = self.pairs[cell.index()];
        let twin = seen.iter().copied().find(|other| self.pairs[other.index()] == pair);
        let is_alike = twin.is_some_and(|twin| self.shown(twin) == self.shown(cell));
        let card = (!is_alike).then(|| (&self.entry(cell).without_path()).into());
        SeenCard { cell: cell.index(), twin: twin.map(Cell::index), card }
    }

    /// Adds revealed cards to a deal that [`Self::as_seen`] has made. `turned` has all the moves, old
    /// and new. It gives `None` if any cell is not on the board.
    pub fn with_revealed(
        &self,
        cards: Vec<SeenCard>,
        turned: impl Iterator<Item = Cell> + Clone,
        deck: &DeckSource,
    ) -> Option<Self> {
        let (mut known, mut entries) = (self.clone(), self.entries.to_vec());
        let area = self.pairs.len();
        for SeenCard { cell, twin, card } in cards {
            // No pair has a number as high as the board's area, so this one is new.
            let pair = twin.map_or(Some(Face::new(area.checked_add(cell)?)), |twin| {
                known.pairs.get(twin).copied()
            });
            *known.pairs.get_mut(cell)? = pair?;
            known.shown[cell] = match card {
                Some(card) => {
                    entries.push(card.into_entry(deck));
                    Face::new(entries.len() - 1)
                }
                None => known.shown[twin?],
            };
        }
        known.entries = entries.into();
        // The last pair to come up is blank for as long as any is.
        let blank = self.entries.get((area / 2).checked_sub(1)?)?.art.clone();
        turned.clone().all(|cell| cell.index() < area).then(|| known.as_seen(turned, blank))
    }

    /// Gives each picture the file that it has arrived in. One that has not arrived shows its name,
    /// because a guest must never open a path that came from a server.
    pub fn with_pictures(&self, received: &ReceivedPictures) -> Self {
        let mut entries = self.entries.to_vec();
        for (place, entry) in entries.iter_mut().enumerate() {
            if let Art::Picture { .. } = entry.art {
                let mut cells = cells_with(&self.shown, Face::new(place));
                let path = cells.find_map(|cell| received.get(&cell)).cloned();
                entry.art = path.map_or(Art::Word, |path| Art::Picture { path, listed: None });
            }
        }
        Self { entries: entries.into(), ..self.clone() }
    }
}
