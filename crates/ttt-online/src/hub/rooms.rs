//! A server's rooms, and which of them gives way when space runs out.

use std::collections::HashMap;
use std::time::Duration;

use ttt_games::room::{RoomEnd, RoomId};

use super::codes::Codes;
use super::schedule::Schedule;
use crate::protocol::{self, Hello};
use crate::room::{ConnectionId, Room};

/// For the pictures of all rooms together.
const PICTURE_SPACE: usize = 256 << 20;
/// A room whose players are connected gives way only after so long without anything done.
const LONG_IDLE: Duration = Duration::from_secs(600);

/// Which rooms a server has.
#[derive(Clone, Copy, Debug)]
pub enum Capacity {
    /// Any that players open, up to so many.
    UpTo(usize),
    /// This one alone.
    Only(RoomId),
}

pub(super) struct Entry {
    pub(super) room: Room,
    pub(super) connections: Vec<ConnectionId>,
    /// The bytes of its pictures that the total of all rooms includes.
    picture_bytes: usize,
}

pub(super) struct Rooms {
    all: HashMap<RoomId, Box<Entry>>,
    capacity: Capacity,
    pub(super) codes: Codes,
    pub(super) deadlines: Schedule<RoomId>,
    /// From when each room may give way to another.
    dispensable: Schedule<RoomId>,
    picture_bytes: usize,
    has_had_room: bool,
}

impl Capacity {
    pub(crate) fn rooms(self) -> usize {
        match self {
            Self::UpTo(rooms) => rooms,
            Self::Only(_) => 1,
        }
    }

    pub(crate) fn is_open(self) -> bool {
        matches!(self, Self::UpTo(_))
    }
}

impl Rooms {
    pub(super) fn new(capacity: Capacity, chance: [u8; 32]) -> Self {
        Self {
            all: HashMap::new(),
            capacity,
            codes: Codes::new(chance),
            deadlines: Schedule::new(),
            dispensable: Schedule::new(),
            picture_bytes: 0,
            has_had_room: false,
        }
    }

    pub(super) fn get(&self, id: RoomId) -> Option<&Room> {
        Some(&self.all.get(&id)?.room)
    }

    pub(super) fn get_mut(&mut self, id: RoomId) -> Option<&mut Entry> {
        self.all.get_mut(&id).map(|entry| &mut **entry)
    }

    /// Opens the room that a hello names. It gives the room that must go to make space, if any must.
    pub(super) fn open(&mut self, hello: &Hello, now: Duration) -> Result<Option<RoomId>, RoomEnd> {
        let is_allowed = !matches!(self.capacity, Capacity::Only(room) if room != hello.room);
        let opening = hello.open.as_ref().filter(|it| protocol::room_of(&it.secret) == hello.room);
        let opening = opening.filter(|_| is_allowed).ok_or(RoomEnd::NoSuchRoom)?;
        let is_full = self.all.len() >= self.capacity.rooms();
        let displaced = is_full.then(|| self.dispensable.due(now).next().ok_or(RoomEnd::Busy));
        let displaced = displaced.transpose()?;
        let room = Room::open(opening, hello.proof.as_ref(), now).ok_or(RoomEnd::Malformed)?;
        let entry = Entry { room, connections: Vec::new(), picture_bytes: 0 };
        self.all.insert(hello.room, Box::new(entry));
        self.has_had_room = true;
        Ok(displaced)
    }

    pub(super) fn has_space_for(&self, picture_bytes: usize) -> bool {
        self.picture_bytes + picture_bytes <= PICTURE_SPACE
    }

    /// The first room with pictures that may give way to another's.
    pub(super) fn dispensable_with_pictures(&self, other: RoomId, now: Duration) -> Option<RoomId> {
        self.dispensable.due(now).find(|id| *id != other && self.all[id].picture_bytes > 0)
    }

    /// Brings the code, the deadline and the counts of a room up to date, after any change to it.
    pub(super) fn refresh(&mut self, id: RoomId) {
        let Some(entry) = self.all.get_mut(&id) else { return };
        let room = &mut entry.room;
        if !room.needs_code() {
            room.code.take().iter().for_each(|code| self.codes.remove(code));
        } else if room.code.is_none() {
            room.code = Some(self.codes.add(id));
        }
        self.deadlines.set_no_later(id, room.deadline());
        let from = match (room.has_ended(), entry.connections.is_empty()) {
            (true, true) => Duration::ZERO,
            (_, true) => room.active_at,
            (_, false) => room.active_at + LONG_IDLE,
        };
        self.dispensable.set(id, from);
        self.picture_bytes = self.picture_bytes - entry.picture_bytes + room.picture_bytes();
        entry.picture_bytes = room.picture_bytes();
    }

    /// Forgets a room, and gives the connections that it still had.
    pub(super) fn remove(&mut self, id: RoomId) -> Vec<ConnectionId> {
        let Some(entry) = self.all.remove(&id) else { return Vec::new() };
        entry.room.code.iter().for_each(|code| self.codes.remove(code));
        self.deadlines.remove(id);
        self.dispensable.remove(id);
        self.picture_bytes -= entry.picture_bytes;
        entry.connections
    }

    /// Whether the only room that this server will ever have is gone.
    pub(super) fn are_finished(&self) -> bool {
        !self.capacity.is_open() && self.has_had_room && self.all.is_empty()
    }
}
