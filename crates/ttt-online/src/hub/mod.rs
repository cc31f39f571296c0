//! All that a server decides, as a state machine. It is told the time and what has come in on each
//! connection, and is asked what to send.

mod codes;
mod pace;
mod peer;
mod rooms;
mod schedule;

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use ttt_games::room::{Numbered, RoomEnd, RoomId};

use self::peer::Peer;
pub use self::peer::{Frame, TIME_TO_SPEAK};
pub use self::rooms::Capacity;
use self::rooms::{Entry, Rooms};
use self::schedule::Schedule;
use crate::protocol::{Hello, Picture, ToClient, ToServer};
pub use crate::room::ConnectionId;

pub struct Hub {
    rooms: Rooms,
    peers: HashMap<ConnectionId, Box<Peer>>,
    deadlines: Schedule<ConnectionId>,
    /// The connections that may have something to send.
    woken: Vec<ConnectionId>,
    last_connection: u64,
    now: Duration,
}

impl Hub {
    /// The rooms' codes follow from `chance`, so nobody must be able to guess it.
    pub fn new(capacity: Capacity, chance: [u8; 32]) -> Self {
        let (rooms, deadlines) = (Rooms::new(capacity, chance), Schedule::new());
        let (peers, woken) = Default::default();
        Self { rooms, peers, deadlines, woken, last_connection: 0, now: Duration::ZERO }
    }

    /// Lets time pass until `now`, which is in whole milliseconds from any one start.
    pub fn advance(&mut self, now: Duration) {
        self.now = now.max(self.now);
        while let Some(room) = self.rooms.deadlines.take_due(now) {
            self.change(room, |_| false);
        }
        while let Some(id) = self.deadlines.take_due(now) {
            let Some(peer) = self.peers.get_mut(&id) else { continue };
            if peer.advance(now) {
                self.deadlines.set(id, peer.deadline());
                self.woken.push(id);
            } else {
                self.close(id, None);
            }
        }
    }

    /// When to call [`Self::advance`] if nothing else happens. `None` means never.
    pub fn deadline(&self) -> Option<Duration> {
        self.deadlines.first_time().into_iter().chain(self.rooms.deadlines.first_time()).min()
    }

    pub fn connect(&mut self, from: IpAddr) -> ConnectionId {
        self.last_connection += 1;
        let (id, peer) = (ConnectionId(self.last_connection), Peer::new(from, self.now));
        self.deadlines.set(id, peer.deadline());
        self.peers.insert(id, Box::new(peer));
        id
    }

    /// The connection is gone, whoever has ended it.
    pub fn disconnect(&mut self, id: ConnectionId) {
        self.unseat(id);
        self.deadlines.remove(id);
        self.peers.remove(&id);
    }

    /// How long the next frame of a connection must wait before it is read.
    pub fn wait_to_read(&self, id: ConnectionId) -> Duration {
        self.peers.get(&id).map_or(Duration::ZERO, |peer| peer.pace.wait(self.now))
    }

    /// Takes in a message, or with `None` a ping or its answer.
    pub fn receive(&mut self, id: ConnectionId, text: Option<&str>) {
        let Some(peer) = self.peers.get_mut(&id).filter(|peer| !peer.is_closing()) else { return };
        peer.hear(self.now);
        let (from, room) = (peer.address, peer.seat.as_ref().map(|(room, _)| *room));
        let Some(text) = text else { return };
        match (ToServer::parse(text), room) {
            (Ok(ToServer::Hello(hello)), None) => self
                .enter(id, &hello)
                .unwrap_or_else(|end| self.close(id, Some(ToClient::End(end)))),
            (Ok(ToServer::Find { code, .. }), None) => {
                let found = self.rooms.codes.find(&code, from, self.now);
                self.close(id, Some(found.map_or_else(ToClient::End, ToClient::Found)));
            }
            (Ok(ToServer::Request(request)), Some(room)) => self.ask(id, room, request),
            (Ok(ToServer::Picture(picture)), Some(room)) => self.add_picture(id, room, picture),
            (Ok(ToServer::Leave), Some(room)) => {
                self.rooms.get_mut(room).into_iter().for_each(|entry| entry.room.leave(id));
                self.close(id, Some(ToClient::Bye));
            }
            (other, _) => {
                self.close(id, Some(ToClient::End(other.err().unwrap_or(RoomEnd::Malformed))))
            }
        }
    }

    /// The next frame to send on a connection, if there is one just now.
    pub fn next_frame(&mut self, id: ConnectionId) -> Option<Frame> {
        let peer = self.peers.get_mut(&id)?;
        if let Some(frame) = peer.take_frame(self.now) {
            return Some(frame);
        }
        let (room, badge) = peer.seat.as_ref().filter(|_| peer.has_news)?;
        let room = self.rooms.get(*room)?;
        if peer.has_requests_to_repeat && !room.awaits_players() && !room.has_ended() {
            // A device sends all its unanswered requests again on a new connection.
            self.close(id, None);
            return self.next_frame(id);
        }
        let (end, news) = (room.end_for(id, badge), room.news_for(id, &mut peer.sent));
        peer.has_news = matches!(news, Some(ToClient::Picture(_)));
        news.iter().for_each(|news| peer.say(news));
        // The device answers an end with `leave`. Without that answer its seat stays, so that it is
        // told again when it comes back.
        if let Some(end) = end.filter(|_| !peer.has_news) {
            peer.say(&ToClient::End(end));
            peer.must_speak_by = Some(self.now + TIME_TO_SPEAK);
            self.deadlines.set(id, peer.deadline());
        }
        peer.take_frame(self.now)
    }

    /// The connections that may have got something to send since the last call.
    pub fn take_woken(&mut self) -> impl Iterator<Item = ConnectionId> {
        self.woken.drain(..)
    }

    /// Whether the only room that this server will ever have is gone.
    pub fn is_finished(&self) -> bool {
        self.rooms.are_finished()
    }

    /// Finds or opens the room that a hello names, and takes a seat in it.
    fn enter(&mut self, id: ConnectionId, hello: &Hello) -> Result<(), RoomEnd> {
        if self.rooms.get(hello.room).is_none() {
            self.rooms.open(hello, self.now)?.into_iter().for_each(|other| self.remove(other));
        }
        let mut joined = Ok(None);
        self.change(hello.room, |entry| {
            joined = entry.room.join(id, hello);
            entry.connections.extend(matches!(joined, Ok(Some(_))).then_some(id));
            // Even a player who gets no seat may have brought a later state.
            true
        });
        match (joined?, self.peers.get_mut(&id)) {
            (Some(badge), Some(peer)) => {
                (peer.seat, peer.must_speak_by, peer.has_news) =
                    (Some((hello.room, badge)), None, true)
            }
            _ => self.close(id, None),
        }
        Ok(())
    }

    fn ask(&mut self, id: ConnectionId, room: RoomId, asked: Numbered) {
        let Some(peer) = self.peers.get_mut(&id) else { return };
        // Requests count in order, so after one that is passed over, all others must be too.
        peer.has_requests_to_repeat |= self.rooms.get(room).is_some_and(|it| it.awaits_players());
        let must_wait = peer.has_requests_to_repeat;
        self.change(room, |entry| {
            match must_wait {
                true => entry.room.handle_out_of_turn(id, &asked.request),
                false => entry.room.handle(id, asked),
            }
            true
        });
    }

    fn add_picture(&mut self, id: ConnectionId, room: RoomId, picture: Picture) {
        let Some(wanting) = self.rooms.get(room).filter(|it| it.wants(id, &picture)) else {
            return;
        };
        let (fits_in_room, bytes) = (wanting.has_space_for(&picture), picture.data.len());
        while fits_in_room
            && !self.rooms.has_space_for(bytes)
            && let Some(other) = self.rooms.dispensable_with_pictures(room, self.now)
        {
            self.remove(other);
        }
        if fits_in_room && self.rooms.has_space_for(bytes) {
            self.change(room, |entry| entry.room.add_picture(picture));
        } else if let Some(peer) = self.peers.get_mut(&id) {
            peer.say(&ToClient::NoSpace);
            self.woken.push(id);
        }
    }

    /// Brings a room up to the present, and does something to it. `act` says whether that is news.
    fn change(&mut self, room: RoomId, act: impl FnOnce(&mut Entry) -> bool) {
        let Some(entry) = self.rooms.get_mut(room) else { return };
        if entry.room.advance(self.now) | act(entry) {
            for id in &entry.connections {
                self.peers
                    .entry(*id)
                    .and_modify(|peer| peer.has_news = peer.must_speak_by.is_none());
                self.woken.push(*id);
            }
        }
        if entry.room.is_gone() { self.remove(room) } else { self.rooms.refresh(room) }
    }

    fn remove(&mut self, room: RoomId) {
        for id in self.rooms.remove(room) {
            self.close(id, Some(ToClient::End(RoomEnd::Expired)));
        }
    }

    fn close(&mut self, id: ConnectionId, last_words: Option<ToClient>) {
        self.unseat(id);
        self.deadlines.remove(id);
        if let Some(peer) = self.peers.get_mut(&id) {
            last_words.iter().for_each(|message| peer.say(message));
            peer.send(Frame::Close);
            self.woken.push(id);
        }
    }

    fn unseat(&mut self, id: ConnectionId) {
        let Some((room, _)) = self.peers.get_mut(&id).and_then(|peer| peer.seat.take()) else {
            return;
        };
        self.change(room, |entry| {
            entry.connections.retain(|other| *other != id);
            entry.room.disconnect(id);
            true
        });
    }
}
