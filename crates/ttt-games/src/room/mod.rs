//! What a device and a room say to each other. A room owns one game, which each of several devices
//! shows. The crate `ttt-online` carries these values, and `docs/protocol.md` has their JSON.

mod messages;
mod names;
mod shared_game;
mod state;

pub use self::messages::{Numbered, Proposal, Request, RoomEnd, RoomRefusal};
pub use self::names::{Code, RoomId};
pub use self::shared_game::{MAX_CARDS, MAX_SEATS, check_fits, for_guest, moves_to_undo};
pub use self::state::{Badge, Member, Presence, RoomSeat, RoomState, Snapshot, Vote};

/// The seat of whoever opened the room.
pub const HOST: usize = 0;
