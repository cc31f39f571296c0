//! What a session and a room say to each other. A room owns one game, which each of several
//! devices shows. The crate `ttt-online` carries these values, and `docs/protocol.md` has their JSON.

mod fitness;
mod invitation;
mod sent_game;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::fitness::{MAX_CARDS, MAX_SEATS, UnfitForRoom};
pub use self::invitation::{Invitation, QrCode};
pub use self::sent_game::{CardPicture, ReceivedPictures, SentGame};

/// The seat of whoever opened the room.
pub const HOST: usize = 0;

/// What a session asks of the platform.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomEffect {
    /// Open a room for this game, and take the host's seat.
    Open(SentGame),
    /// Pass this on to the room, once and in the order given.
    Ask(Request),
    /// Scale down the pictures of the deal that has this number, and send them to the room.
    SendPictures(u64, Vec<CardPicture>),
    /// Give up the seat. The host's leaving closes the room.
    Leave,
}

/// What a player asks of a room. A `version` is that of the position that the player saw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[expect(missing_docs, reason = "each variant tells of its fields")]
pub enum Request {
    /// Mark a cell or turn a card.
    Move { version: u64, cell: usize },
    /// Agree to what a seat proposes, which may be one's own.
    Agree { version: u64, to: Proposal, by: usize },
    /// Say no to what has been proposed.
    Decline { version: u64 },
    /// Go by this name.
    Name(String),
    /// From the host: play this game next.
    Deal { version: u64, game: SentGame },
    /// From the host: in this deal, these cells show this JPEG or PNG, which is in Base64.
    Picture { deal: u64, cells: Vec<usize>, data: Arc<str> },
    /// From the host: let anyone have this seat, whose player is away.
    Free(usize),
}

/// Something that happens only if every player agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    /// Go back to before the last move of the player who proposes it.
    Undo,
    /// Start the next game.
    New,
}

/// What the platform tells a session of its room.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomNews {
    /// This is how things stand.
    Update(Box<Update>),
    /// The connection is lost until the next update.
    Disconnected,
    /// No more news will come.
    Ended(RoomEnd),
}

/// The state of a room, with what the platform adds to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    /// What the room has said.
    pub state: RoomState,
    /// How many of the session's requests the room has answered.
    pub answered: u64,
    /// Where the platform has put the pictures of this deal.
    pub pictures: ReceivedPictures,
    /// How others can come in.
    pub invitation: Arc<Invitation>,
}

/// All that one player may know of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// This player's seat.
    pub seat: usize,
    /// Who is there, by seat.
    pub seats: Vec<Presence>,
    /// Which of the room's games this is, counted from 1.
    pub deal: u64,
    /// Grows with each move, undo and deal.
    pub version: u64,
    /// The game.
    pub game: SentGame,
    /// What has been proposed in this position.
    pub vote: Option<Vote>,
    /// The number of this seat's last request.
    pub handled: u64,
    /// Why that request changed nothing, if it did not.
    pub refused: Option<RoomRefusal>,
}

/// Whether a seat's player is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// Anyone who has the link may take the seat.
    Free,
    /// Connected.
    Here,
    /// Not connected, and the seat waits for them.
    Away,
}

/// A proposal, and what the players have said to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    /// What is proposed.
    pub proposal: Proposal,
    /// The seats that have agreed, of which the first proposed it.
    pub agreed: Vec<usize>,
    /// The seat that has said no, which ends the vote.
    pub declined: Option<usize>,
}

/// Why a room did not do as it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomRefusal {
    /// The position has changed since the player saw it.
    Stale,
    /// Another player is to move.
    NotYourTurn,
    /// Play waits until every seat is taken.
    SeatIsFree,
    /// The rules of the game or of the room forbid it.
    Forbidden,
    /// The game has as many moves as a room holds.
    TooManyMoves,
    /// There is no space for the picture.
    TooManyPictures,
}

/// Why a player cannot come into a room, or is no longer in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomEnd {
    /// The host has left.
    Closed,
    /// Nobody has done anything for too long.
    Expired,
    /// The link is wrong, or the room is long gone.
    NoSuchRoom,
    /// Every seat is taken.
    Full,
    /// The seat is now in use from another connection.
    Replaced,
    /// The server opens no more rooms.
    Busy,
    /// The two sides speak different versions of the protocol.
    OtherProtocol,
    /// One side could not understand the other.
    Malformed,
    /// The server does not answer, for the system's reason if there is one.
    #[serde(skip)]
    Unreachable(String),
    /// This device cannot serve a room at this address, for this reason.
    #[serde(skip)]
    CannotListen(String, String),
}

impl Vote {
    /// Whether each of so many seats has agreed.
    pub fn is_carried(&self, seats: usize) -> bool {
        self.declined.is_none() && self.agreed.len() == seats
    }
}
