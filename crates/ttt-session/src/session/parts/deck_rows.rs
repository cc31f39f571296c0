//! The chooser's rows for a game that is dealt from a deck.

use ttt_core::memory::{Card, Face};

use crate::control::ControlId;
use crate::deck::{BuiltIn, Deck, DeckSource};
use crate::game::{FormControl, FormRow, Tile};
use crate::message::Message;
use crate::view::Cards;

const CARDS_SHOWN: usize = 2;

/// The built-in decks, and the player's own if that is in use, each by its cards.
pub(super) fn tiles(chosen: &Deck) -> FormRow {
    let built_in = BuiltIn::ALL.map(|deck| {
        let id = ControlId::BuiltInDeck(deck);
        let is_chosen = chosen.source == DeckSource::BuiltIn(deck);
        FormControl::Tile(id, tile(Message::ControlName(id), &deck.deck()), is_chosen)
    });
    let own = chosen.source.path().map(|path| {
        let name = ttt_text::fit(&path.file_stem().unwrap_or_default().to_string_lossy(), 24);
        FormControl::Tile(ControlId::OwnDeck, tile(Message::Verbatim(name), chosen), true)
    });
    FormRow::labelled(Message::Deck, built_in.into_iter().chain(own))
}

pub(super) fn path(typed: &str) -> FormRow {
    let line = FormControl::Text(ControlId::DeckPath, typed.to_owned(), Message::DeckPlaceholder);
    FormRow::labelled(Message::ControlLabel(ControlId::DeckPath), [line])
}

fn tile(name: Message, deck: &Deck) -> Tile {
    let entries: Vec<_> = deck.samples().take(CARDS_SHOWN).cloned().collect();
    let cards = (0..entries.len()).map(|face| Card::Up(Face::new(face))).collect();
    let picture = Cards::picture(cards, entries.into());
    Tile { name, detail: Message::DeckOf(deck.size()), picture }
}
