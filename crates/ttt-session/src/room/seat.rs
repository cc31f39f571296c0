//! A seat in a room, as a device keeps it.

use serde::{Deserialize, Serialize};
use ttt_games::room::{Numbered, RoomId, Snapshot};
use ttt_games::{Play, Record};
use ttt_words::Phrase;

/// All that is needed to go on in a room, even if its server has forgotten it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptSeat {
    pub ticket: Ticket,
    pub known: Snapshot,
    pub unanswered: Unanswered,
}

/// What leads back to a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// The address of the server's page. It ends in a slash.
    pub site: String,
    pub room: RoomId,
    /// The number on the player's badge.
    pub player: u64,
    /// How many windows have had the seat before this one. It belongs to the latest.
    pub window: u32,
    /// The secret with which the host can open the room again.
    pub secret: Option<String>,
    /// Where this device listens, if it serves the room itself.
    pub listen: Option<String>,
}

/// What a player has asked for, and the room has not done or refused yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unanswered {
    pub requests: Vec<Numbered>,
    /// The game that the host will deal if the others agree to a new one.
    pub next_game: Option<Record>,
}

impl Ticket {
    /// Where this window's request ids and connection attempts start. Each window has a range of its
    /// own, so that its numbers are larger than any that an earlier window used.
    pub fn first_number(&self) -> u64 {
        u64::from(self.window) << 24
    }

    pub fn is_for_same_seat(&self, other: &Self) -> bool {
        (self.room, self.player) == (other.room, other.player)
    }
}

impl KeptSeat {
    /// The room's game and its players, in words.
    pub(crate) fn description(&self) -> Phrase {
        let mut setup = self.known.game.setup.clone();
        setup.sit_in(Some(self.known.seat));
        setup.description()
    }

    /// Whether a record is of the game that is still being played in this room.
    pub(crate) fn is_playing(&self, record: &Record) -> bool {
        let game = &self.known.game;
        game.continues(record) && Play::new(game.clone()).is_ok_and(|play| !play.is_over())
    }
}
