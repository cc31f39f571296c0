//! The chooser's rows for a game that is dealt from a deck.

use ttt_core::memory::{Card, Face};

use crate::control::ControlId;
use crate::deck::Deck;
use crate::game::{FormControl, FormRow, Tile};
use crate::message::Message;
use crate::view::Cards;

const CARDS_SHOWN: usize = 3;

/// The built-in deck, and the player's own if that is in use, each by its cards.
pub(super) fn tiles(deck: &Deck) -> FormRow {
    let own = deck.path.as_ref().map(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        FormControl::Tile(ControlId::OwnDeck, tile(Message::Verbatim(name), deck), true)
    });
    let presidents = tile(Message::ControlName(ControlId::Presidents), &Deck::presidents());
    let presidents = FormControl::Tile(ControlId::Presidents, presidents, own.is_none());
    FormRow::labelled(Message::Deck, [presidents].into_iter().chain(own))
}

/// A system's dialog asks for either a folder or a file, and the session's own list shows both.
pub(super) fn browse(has_dialogs: bool) -> FormRow {
    let lists = has_dialogs.then_some(ControlId::BrowseLists);
    FormRow::buttons([ControlId::BrowseFolders].into_iter().chain(lists))
}

pub(super) fn path(typed: &str) -> FormRow {
    let line = FormControl::Text(ControlId::DeckPath, typed.to_owned(), Message::DeckPlaceholder);
    FormRow::labelled(Message::ControlLabel(ControlId::DeckPath), [line])
}

fn tile(name: Message, deck: &Deck) -> Tile {
    let entries: Vec<_> = deck.entries.iter().take(CARDS_SHOWN).cloned().collect();
    let cards = (0..entries.len()).map(|face| Card::Up(Face::new(face))).collect();
    let picture = Cards::picture(cards, entries.into());
    Tile { name, detail: Message::DeckOf(deck.entries.len()), picture }
}
