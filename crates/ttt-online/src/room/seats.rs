//! Who has each seat of a room, and on which connection.

use ttt_games::room::{Badge, HOST, Member, Presence, Proposal, RoomEnd, Vote};
use ttt_games::{Play, Seat, Series};

use super::Room;
use crate::protocol::Hello;

/// Tells one connection from all others of a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

pub(super) struct Visitor {
    badge: Badge,
    connection: Option<ConnectionId>,
    /// The `attempt` of the hello that made the last connection.
    attempt: u64,
}

impl Room {
    /// Gives a connection a seat, and returns the badge of that seat's player. It gives `None` for a hello
    /// that a later one has overtaken.
    pub(crate) fn join(
        &mut self,
        connection: ConnectionId,
        hello: &Hello,
    ) -> Result<Option<Badge>, RoomEnd> {
        let badge = hello.badge();
        let connected = self.visitor(&badge).filter(|visitor| visitor.connection.is_some());
        if connected.is_some_and(|visitor| visitor.attempt > hello.attempt) {
            return Ok(None);
        }
        hello.proof.iter().for_each(|proof| self.catch_up(proof));
        let seat = self.seat_for(&badge, hello.reclaims)?;
        let badge = match self.state.member(seat) {
            Some(member) => member.badge.clone(),
            None => self.admit(seat, badge),
        };
        if let Some(name) = &hello.name {
            self.count_change();
            self.rename(seat, name);
        }
        let state = &self.state;
        let is_member = |it: &Badge| state.members().any(|(_, member)| member.badge == *it);
        self.visitors.retain(|visitor| visitor.badge != badge && is_member(&visitor.badge));
        let (connection, attempt) = (Some(connection), hello.attempt);
        self.visitors.push(Visitor { badge: badge.clone(), connection, attempt });
        Ok(Some(badge))
    }

    /// A player's own seat comes first, and a free one only if the device has none that waits.
    /// A seat that the device seems to be using comes last, as its old connection may only linger.
    fn seat_for(&self, badge: &Badge, reclaims: bool) -> Result<usize, RoomEnd> {
        let (presence, seats) = (self.presence(), 0..self.state.seats.len());
        let had_device = |seat: &usize| {
            self.state.seats[*seat]
                .member
                .as_ref()
                .is_some_and(|it| it.badge.device == badge.device)
        };
        let of_device = seats.clone().filter(|seat| reclaims && had_device(seat));
        let is_taken = |seat: &usize| self.state.member(*seat).is_some();
        let waiting = of_device.clone().find(|it| is_taken(it) && presence[*it] != Presence::Here);
        if let Some(seat) = self.seat_of(badge).or(waiting) {
            return Ok(seat);
        } else if let Some((end, _)) = &self.end {
            return Err(end.clone());
        }
        let free = seats.filter(|seat| !is_taken(seat));
        match free.clone().find(had_device).or(free.clone().next()) {
            Some(_) if self.awaits_players() => Err(RoomEnd::Reopening),
            Some(seat) => Ok(seat),
            None => of_device.clone().next_back().ok_or(RoomEnd::Full),
        }
    }

    fn admit(&mut self, seat: usize, badge: Badge) -> Badge {
        self.count_change();
        self.active_at = self.now;
        let former = self.state.seats[seat].member.take();
        let handled = former.as_ref().filter(|it| it.badge == badge).map_or(0, |it| it.handled);
        if former.is_some_and(|former| former.badge.device != badge.device) {
            self.start_afresh(seat);
        }
        let member = Member { badge: badge.clone(), has_left: false, handled, refused: None };
        self.state.seats[seat].member = Some(member);
        badge
    }

    /// A newcomer gets neither the name nor the wins of the last player in a seat. A game that is
    /// under way goes on, and counts as another so that the host keeps the old one as it was.
    fn start_afresh(&mut self, seat: usize) {
        self.state.seats[seat].name.clear();
        (self.state.series, self.state.deal) =
            (Series::default(), self.state.deal.saturating_add(1));
        self.position_changed(None);
        if self.play.is_over()
            && let Ok(emptied) = Play::new(self.play.record().first_moves(0))
        {
            // Only the host can deal, and does so once a new game is agreed.
            let agreed = (0..self.state.seats.len()).collect();
            self.state.vote = Some(Vote { proposal: Proposal::New, agreed, declined: None });
            self.play = emptied;
        }
        self.game_replaced();
    }

    pub(super) fn rename(&mut self, seat: usize, name: &str) {
        self.state.seats[seat].name = Seat::typed(name).into();
    }

    /// The connection is lost, and its seat waits.
    pub(crate) fn disconnect(&mut self, connection: ConnectionId) {
        for visitor in &mut self.visitors {
            visitor.connection.take_if(|it| *it == connection);
        }
    }

    /// Frees a connection's seat. The host's leaving closes the room.
    pub(crate) fn leave(&mut self, connection: ConnectionId) {
        let Some(seat) = self.seat_on(connection) else { return };
        if seat == HOST && !self.has_ended() {
            self.finish(RoomEnd::Closed);
        }
        self.count_change();
        self.vacate(seat);
    }

    pub(super) fn vacate(&mut self, seat: usize) {
        self.state.seats[seat].member.iter_mut().for_each(|member| member.has_left = true);
        self.state.vote = None;
    }

    pub(super) fn seat_of(&self, badge: &Badge) -> Option<usize> {
        self.state.members().find(|(_, member)| member.badge == *badge).map(|(seat, _)| seat)
    }

    pub(super) fn seat_on(&self, connection: ConnectionId) -> Option<usize> {
        self.seat_of(&self.visitors.iter().find(|it| it.connection == Some(connection))?.badge)
    }

    pub(super) fn presence(&self) -> Vec<Presence> {
        let presence = |seat| match self.state.member(seat).map(|it| self.visitor(&it.badge)) {
            None => Presence::Free,
            Some(None) => Presence::Awaited,
            Some(Some(Visitor { connection: None, .. })) => Presence::Away,
            Some(Some(_)) => Presence::Here,
        };
        (0..self.state.seats.len()).map(presence).collect()
    }

    /// Whether the room has been opened again, and some of its players have yet to come back.
    pub(crate) fn awaits_players(&self) -> bool {
        self.state.members().any(|(_, member)| self.visitor(&member.badge).is_none())
    }

    fn visitor(&self, badge: &Badge) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.badge == *badge)
    }
}
