//! The cards that have been turned, which are all that a guest in a room learns of the deal.

use serde::{Deserialize, Serialize};
use ttt_core::Cell;
use ttt_core::memory::{Deal, Face};

use super::MemoryGame;
use super::dealt::Dealt;
use super::saved_card::SavedCard;
use super::setup::Setup;
use crate::deck::{Art, DeckSource, Entry};
use crate::error::Damage;
use crate::room::ReceivedPictures;

#[derive(Serialize, Deserialize)]
pub(super) struct Turned {
    setup: Setup,
    /// Whether the deck is the host's own, and not the one that the setup names.
    own_deck: bool,
    /// In the order in which they were first turned.
    turned: Vec<TurnedCard>,
}

#[derive(Serialize, Deserialize)]
struct TurnedCard {
    cell: usize,
    /// Pairs are numbered as they come up, so that a number tells nothing of the others.
    pair: usize,
    card: SavedCard,
}

impl Turned {
    pub(super) fn of(game: &MemoryGame) -> Self {
        let (mut faces, mut turned) = (Vec::new(), Vec::new());
        let mut is_known = vec![false; game.cards.size().area()];
        for seen in game.cards.sightings() {
            if std::mem::replace(&mut is_known[seen.cell.index()], true) {
                continue;
            }
            if !faces.contains(&seen.face) {
                faces.push(seen.face);
            }
            let pair = faces.iter().take_while(|&&face| face != seen.face).count();
            let card = SavedCard::from(game.dealt.entry(seen.cell)).without_path();
            turned.push(TurnedCard { cell: seen.cell.index(), pair, card });
        }
        let own_deck = game.setup.deck.path().is_some();
        let deck = if own_deck { DeckSource::default() } else { game.setup.deck.clone() };
        Self { setup: Setup { deck, ..game.setup.clone() }, own_deck, turned }
    }

    /// A game at its start in which the turned cards lie where they did. The rest are blank.
    pub(super) fn into_game(self, pictures: &ReceivedPictures) -> Result<MemoryGame, Damage> {
        let Self { setup, own_deck, turned } = self;
        let deal = Deal::new(setup.size, filled_in(&turned, setup.size.area())?);
        let (mut fronts, mut backs) = (Vec::<(SavedCard, Entry)>::new(), Vec::new());
        for TurnedCard { cell, pair, card } in turned {
            let mut entry = card.clone().entry(&setup.deck);
            if let Art::Picture { .. } = entry.art {
                // Only a file that the platform has named may be opened.
                let picture = |path| Art::Picture { path, listed: None };
                entry.art = pictures.get(&cell).cloned().map_or(Art::Word, picture);
            }
            match fronts.get(pair) {
                None => fronts.push((card, entry)),
                Some((front, _)) if *front != card => backs.push((Cell::new(cell), entry)),
                Some(_) => {}
            }
        }
        let mut fronts: Vec<Entry> = fronts.into_iter().map(|(_, entry)| entry).collect();
        fronts.resize(setup.size.area() / 2, blank(&setup.deck, own_deck));
        let dealt = Dealt::new(deal.map_err(Damage::Deal)?, fronts, backs);
        Ok(MemoryGame::start(setup, dealt, false))
    }
}

/// The pair of each of so many cells: as it was turned, or else any that lacks a card.
fn filled_in(turned: &[TurnedCard], cells: usize) -> Result<Vec<Face>, Damage> {
    let mut unplaced: Vec<Face> = (0..cells).map(|index| Face::new(index / 2)).collect();
    let mut faces = vec![None; cells];
    for card in turned {
        let place = unplaced.iter().position(|face| face.index() == card.pair);
        match (faces.get_mut(card.cell), place) {
            (Some(face @ None), Some(place)) => *face = Some(unplaced.remove(place)),
            _ => return Err(Damage::DealDoesNotFitCards),
        }
    }
    Ok(faces.into_iter().filter_map(|face| face.or_else(|| unplaced.pop())).collect())
}

/// It has the kind of art that the deck has, for that decides the shape of the cards.
fn blank(deck: &DeckSource, is_own: bool) -> Entry {
    let art = match deck {
        DeckSource::BuiltIn(deck) if !is_own => {
            deck.deck().samples().next().map(|entry| entry.art.clone())
        }
        _ => None,
    };
    Entry::new("", art.unwrap_or(Art::Word))
}
