//! The seats that this device has in rooms. Each has a file, `rooms/ROOM-PLAYER.json`.

use serde::{Deserialize, Serialize};
use ttt_games::json;
use ttt_words::Phrase;

use super::store::{self, Store};
use crate::room::{KeptSeat, Ticket};

const FOLDER: &str = "rooms";
const FORMAT: u64 = 1;
/// A server closes a room after an idle hour, so after this many seconds it is surely gone.
const LIFETIME: u64 = 2 * 3600;

#[derive(Serialize, Deserialize)]
struct SeatFile<Seat> {
    format: u64,
    /// When it was written, in seconds since 1970.
    time: u64,
    seat: Seat,
}

impl KeptSeat {
    /// Reads the seat that a ticket leads to, unless it has been given up.
    pub fn read(store: &dyn Store, ticket: &Ticket) -> Option<Self> {
        Some(read_file(store, &name(ticket)).ok()??.seat)
    }

    /// Whether a later window has the seat now.
    pub fn is_taken_over(store: &dyn Store, ticket: &Ticket) -> bool {
        #[derive(Deserialize)]
        struct Owner {
            ticket: Ticket,
        }
        let file = store::read(store, &name(ticket), |bytes| json::read(bytes, FORMAT));
        matches!(file, Ok(Some(SeatFile { seat: Owner { ticket: it }, .. })) if it.window > ticket.window)
    }

    /// The seats in rooms that may still be there, oldest first.
    pub fn read_all(store: &dyn Store) -> Vec<Self> {
        read_all(store)
            .into_iter()
            .flatten()
            .filter_map(|(seat, lives)| lives.then_some(seat))
            .collect()
    }
}

/// Each seat, oldest first, with whether its room may still be there. An error stands for a file
/// that cannot be read.
pub(super) fn read_all(store: &dyn Store) -> Vec<Result<(KeptSeat, bool), Phrase>> {
    let read = |name: String| read_file(store, &name).transpose();
    let mut files: Vec<_> = store.names_in(FOLDER).into_iter().filter_map(read).collect();
    files.sort_by_key(|file| file.as_ref().ok().map(|file| file.time));
    let judge = |file: SeatFile<_>| (file.seat, store.time().abs_diff(file.time) < LIFETIME);
    files.into_iter().map(|file| file.map(judge)).collect()
}

/// Writes the seat of a ticket, or with `None` removes it. A later window's file is left as it is.
pub(super) fn write(
    store: &dyn Store,
    ticket: &Ticket,
    seat: Option<&KeptSeat>,
) -> Result<(), Phrase> {
    let name = name(ticket);
    match seat {
        _ if KeptSeat::is_taken_over(store, ticket) => Ok(()),
        Some(seat) => {
            store.write(&name, &json::write(&SeatFile { format: FORMAT, time: store.time(), seat }))
        }
        None => store.read(&name)?.map_or(Ok(()), |_| store.remove(&name)),
    }
}

fn read_file(store: &dyn Store, name: &str) -> Result<Option<SeatFile<KeptSeat>>, Phrase> {
    store::read(store, name, |bytes| json::read(bytes, FORMAT))
}

fn name(ticket: &Ticket) -> String {
    format!("{FOLDER}/{}-{}.json", ticket.room, ticket.player)
}
