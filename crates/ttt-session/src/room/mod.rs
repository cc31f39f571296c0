//! What a session and its platform say to each other about a room.

mod address;
mod invitation;
mod seat;

use std::sync::Arc;

use ttt_decks::{CardPicture, ReceivedPictures};
use ttt_games::Record;
use ttt_games::room::{Numbered, RoomEnd, RoomId, Snapshot};

pub use self::address::{ROOM_OPTION, RoomAddress, RoomName};
pub use self::invitation::{Invitation, QrCode};
pub use self::seat::{KeptSeat, Ticket, Unanswered};

#[derive(Clone, Debug, PartialEq)]
pub enum RoomEffect {
    /// Find out which room a name or a code leads to, on the server whose page has this address.
    Find(String, RoomName),
    /// Visit a room, in place of any other.
    Enter(WayIn),
    /// Pass this on to the room, once and in the order given.
    Ask(Numbered),
    /// Scale down the pictures of the deal that has this number, and send them to the room.
    SendPictures(u64, Vec<CardPicture>),
    /// Give up the seat. The host's leaving closes the room.
    Leave,
}

/// How a visit to a room begins. A `site` is the address of a server's page.
#[derive(Clone, Debug, PartialEq)]
pub enum WayIn {
    /// Open a room for this game, and take the host's seat.
    Open(Record),
    /// Ask for a seat. With `reclaims`, that may be one that this device has had before.
    Join { site: String, room: RoomId, name: Option<String>, reclaims: bool },
    /// Go back to a seat that this device has kept.
    Return(Ticket),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomNews {
    /// The name leads to this room. These are the device's seats, of which another window may have
    /// taken some since this one started.
    Found(RoomId, Vec<KeptSeat>),
    NotFound(RoomEnd),
    /// This is how the room stood when this device last had the seat.
    Returned(Box<Update>, Box<Unanswered>),
    Update(Box<Update>),
    /// There is no word from the room until the next update.
    Lost(Outage),
    /// The server has no space for some of the pictures.
    PicturesRefused,
    Ended(RoomEnd),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// The server does not answer.
    Silent,
    /// The server answers, but the host has yet to open the room again.
    Forgotten,
}

/// What a player knows of a room, with what the platform adds to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    pub ticket: Ticket,
    pub known: Snapshot,
    pub pictures: ReceivedPictures,
    pub invitation: Arc<Invitation>,
}
