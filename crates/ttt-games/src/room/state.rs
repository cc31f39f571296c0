//! How a room stands, and how much of that one player knows.

use serde::{Deserialize, Serialize};
use ttt_decks::ReceivedPictures;

use super::HOST;
use super::messages::{Proposal, RoomRefusal};
use super::names::Code;
use crate::record::Record;
use crate::seat::Seat;
use crate::series::Series;

/// All of a room but its game. Every player is sent the same, and it does not grow with the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// A number that grows with each change.
    pub number: u64,
    /// The number of the last change to the position: a move, an undo or a deal.
    pub version: u64,
    /// The seat that has made the last moves, and the version from before the first of them.
    pub mover: Option<(usize, u64)>,
    /// Which of the room's games this is. A game counts as another once it has other players.
    pub deal: u64,
    /// The id of the host's request that dealt this game, or 0 for the first game.
    pub dealt_by: u64,
    /// How many moves the game has.
    pub moves: usize,
    pub series: Series,
    pub seats: Vec<RoomSeat>,
    /// What has been proposed in this position.
    pub vote: Option<Vote>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSeat {
    pub name: String,
    /// Who has the seat, or had it last.
    pub member: Option<Member>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub badge: Badge,
    pub has_left: bool,
    /// The id of this player's last request.
    pub handled: u64,
    /// The id of this player's last request that the room refused, and why it did.
    pub refused: Option<(u64, RoomRefusal)>,
}

/// Tells one player from all others. It need not be secret, because a hello gets a seat only with the
/// secret that the digest was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Badge {
    /// A digest of the device's secret.
    pub device: String,
    /// A number that the device has chosen, because it may have several players.
    pub player: u64,
}

/// A proposal, and what the players have said to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    pub proposal: Proposal,
    /// The seats that have agreed, of which the first proposed it.
    pub agreed: Vec<usize>,
    /// The seat that has said no, which ends the vote.
    pub declined: Option<usize>,
}

/// Whether a seat's player is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// Anyone who has the link may take the seat.
    Free,
    Here,
    /// The player is not connected, and the seat waits for them.
    Away,
    /// The room has been opened again, and this player has yet to come back. Play waits for them,
    /// because they may know of later moves than anyone else.
    Awaited,
}

/// All that one player knows of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// This player's seat.
    pub seat: usize,
    pub presence: Vec<Presence>,
    pub code: Option<Code>,
    pub state: RoomState,
    /// It proves to a server that has forgotten the room that the state and the moves are true.
    pub seal: String,
    /// A guest has only the cards that have been turned.
    pub game: Record,
    /// The game's time, which decides whether a mismatch is showing.
    pub ms: u64,
}

impl RoomState {
    /// The player in a seat, unless that is free.
    pub fn member(&self, seat: usize) -> Option<&Member> {
        self.seats.get(seat)?.member.as_ref().filter(|member| !member.has_left)
    }

    /// The players, each with their seat.
    pub fn members(&self) -> impl Iterator<Item = (usize, &Member)> {
        (0..self.seats.len()).filter_map(|seat| Some((seat, self.member(seat)?)))
    }

    pub fn has_free_seat(&self) -> bool {
        self.members().count() < self.seats.len()
    }

    /// Whether every seat has agreed to a proposal.
    pub fn has_agreed_to(&self, proposal: Proposal) -> bool {
        self.vote.as_ref().is_some_and(|vote| {
            (vote.proposal, vote.declined, vote.agreed.len()) == (proposal, None, self.seats.len())
        })
    }

    /// Whether a request that a seat made at some version still fits the position. It does if
    /// nothing but that seat's own moves has changed the position since.
    pub fn is_fresh(&self, seat: usize, version: u64) -> bool {
        let own = self.mover.filter(|&(mover, _)| mover == seat);
        (own.map_or(self.version, |(_, before)| before)..=self.version).contains(&version)
    }

    /// Gives a game the room's names and series.
    pub fn apply_to(&self, game: &mut Record) {
        game.setup.seats = self.seats.iter().map(|seat| Seat::typed(&seat.name)).collect();
        game.series = self.series;
    }
}

impl Snapshot {
    /// The id of this player's last request that the room has handled.
    pub fn handled(&self) -> u64 {
        self.state.member(self.seat).map_or(0, |member| member.handled)
    }

    /// The game as this player may keep it. A guest's pictures go with the room.
    pub fn game_to_keep(&self) -> Record {
        let mut game = self.game.clone();
        if self.seat != HOST {
            game.deal = game.deal.map(|deal| deal.with_pictures(&ReceivedPictures::new()));
        }
        game
    }
}
