//! What a player asks of a room, and why a room refuses or ends.

use serde::{Deserialize, Serialize};
use ttt_words::{Phrase, say};

use crate::record::Record;

/// A request with its id. Each of a player's ids is larger than the last, so none counts twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbered {
    pub id: u64,
    pub request: Request,
}

/// What a player asks of a room. A `version` is that of the position that the player saw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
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
    Deal { version: u64, game: Box<Record> },
    /// From the host: let anyone have the seat of the player with this number, who is away.
    Free(u64),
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
}

/// Why a player cannot come into a room, or is no longer in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomEnd {
    /// The host has left.
    Closed,
    /// Nobody has done anything for too long.
    Expired,
    /// The link is wrong, or the server has forgotten the room.
    NoSuchRoom,
    /// The code is wrong, or its room has no free seat any more.
    NoSuchCode,
    /// The server has been given too many wrong codes.
    TooManyGuesses,
    /// The room has been opened again, and takes no newcomer until its players are back.
    Reopening,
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
    /// The host has given this player's seat away.
    #[serde(skip)]
    Freed,
    /// The server does not answer, for the system's reason if there is one.
    #[serde(skip)]
    Unreachable(String),
    /// This device cannot serve a room at this address, for this reason.
    #[serde(skip)]
    CannotListen(String, String),
}

impl Request {
    /// The game that it deals, if it deals one.
    pub fn game(&self) -> Option<&Record> {
        if let Self::Deal { game, .. } = self { Some(game) } else { None }
    }
}

impl From<RoomRefusal> for Phrase {
    fn from(refusal: RoomRefusal) -> Self {
        match refusal {
            RoomRefusal::Stale => say!("room-stale"),
            RoomRefusal::NotYourTurn => say!("room-not-your-turn"),
            RoomRefusal::SeatIsFree => say!("room-seat-is-free"),
            RoomRefusal::Forbidden => say!("not-available"),
            RoomRefusal::TooManyMoves => say!("room-too-many-moves"),
        }
    }
}

impl From<RoomEnd> for Phrase {
    fn from(end: RoomEnd) -> Self {
        match end {
            RoomEnd::Closed => say!("room-closed"),
            RoomEnd::Expired => say!("room-expired"),
            RoomEnd::NoSuchRoom => say!("no-such-room"),
            RoomEnd::NoSuchCode => say!("no-such-code"),
            RoomEnd::TooManyGuesses => say!("room-too-many-guesses"),
            RoomEnd::Reopening => say!("room-reopening"),
            RoomEnd::Full => say!("room-full"),
            RoomEnd::Freed => say!("room-freed"),
            RoomEnd::Replaced => say!("room-replaced"),
            RoomEnd::Busy => say!("room-busy"),
            RoomEnd::OtherProtocol => say!("room-other-protocol"),
            RoomEnd::Malformed => say!("room-malformed"),
            RoomEnd::Unreachable(cause) if cause.is_empty() => say!("room-unreachable"),
            RoomEnd::Unreachable(cause) => say!("room-unreachable.because", cause = cause),
            RoomEnd::CannotListen(address, cause) => {
                say!("cannot-listen", address = address, cause = cause)
            }
        }
    }
}
