//! The rules for a game in a room, which the server and each device both go by.

use ttt_decks::{Art, Deck};
use ttt_words::{Phrase, say};

use crate::play::Play;
use crate::record::Record;
use crate::rules::{Dealer, GameKind};
use crate::seat::Seat;

pub const MAX_SEATS: usize = 12;
/// A room has to hold the pictures of all its cards.
pub const MAX_CARDS: usize = 144;

pub fn check_fits(Record { setup, deal, .. }: &Record) -> Result<(), Phrase> {
    let cards = deal.as_ref().map_or(0, |deal| deal.pairs().len());
    if setup.seats.len() < 2 || setup.tier.is_some() {
        Err(say!("room-needs-two"))
    } else if setup.seats.iter().any(Seat::is_computer) {
        Err(say!("room-without-computer"))
    } else if setup.seats.len() > MAX_SEATS || cards > MAX_CARDS {
        Err(say!("room-too-small", players = MAX_SEATS, cards = MAX_CARDS))
    } else {
        Ok(())
    }
}

/// The record without its seed, its unturned cards, or the paths of the host's files.
pub fn for_guest(record: &Record) -> Record {
    let setup = match record.setup.deck_path() {
        Some(_) => record.setup.with_deck(Deck::default()),
        None => record.setup.clone(),
    };
    let deal = record.deal.as_ref().map(|deal| deal.as_seen(record.cells(), blank_card(record)));
    Record { setup, seed: 0, is_partial: deal.is_some(), deal, ..record.clone() }
}

/// What a guest has in place of an unturned card. It has the kind of art that a built-in deck has,
/// because that decides its shape.
fn blank_card(record: &Record) -> Art {
    let deck = record.setup.rules.dealer().filter(|_| record.setup.deck_path().is_none());
    let first = deck.and_then(Dealer::deck).and_then(|it| Some(it.cards().next()?.art.clone()));
    first.unwrap_or(Art::Word)
}

/// How many moves must be taken back for a seat to make its last one again. It is `None` if the
/// seat has made no move, or the game has no undo.
pub fn moves_to_undo(play: &Play, seat: usize) -> Option<usize> {
    let count = if play.seat_to_move() == seat { 2 } else { 1 };
    (play.about().kind == GameKind::Duel && count <= play.record().moves.len()).then_some(count)
}
