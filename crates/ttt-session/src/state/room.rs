//! This device's seat in a room: what the room last said, and what it has yet to answer.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ttt_core::Cell;
use ttt_games::room::{
    HOST, Numbered, Presence, Proposal, Request, RoomEnd, RoomRefusal, Snapshot, Vote,
};
use ttt_games::{Record, Setup};

use crate::room::{Invitation, KeptSeat, Outage, Unanswered, Update};
use crate::view::RoomView;

#[derive(Default)]
pub(crate) struct Room {
    /// There is no update while the room is being opened.
    latest: Option<Box<Update>>,
    pub(crate) unanswered: Unanswered,
    /// When the last request was made.
    pub(crate) asked_at: Duration,
    /// Why there is no word from the room, and since when.
    pub(crate) outage: Option<(Outage, Duration)>,
    pub(crate) end: Option<RoomEnd>,
    /// Whether the host has begun to deal the agreed game, so that it is not dealt twice.
    pub(crate) is_dealing: bool,
    /// Whether the seat has changed since it was last kept.
    pub(crate) has_changed: bool,
    /// The host reads the files that the room's game names, and sends what is in them. So a server
    /// must name only files that the host has named itself.
    own_files: BTreeSet<PathBuf>,
}

impl Room {
    pub(crate) fn allow_files_of(&mut self, record: &Record) {
        self.own_files.extend(files_of(record));
    }

    pub(crate) fn allows_files_of(&self, record: &Record) -> bool {
        files_of(record).all(|file| self.own_files.contains(&file))
    }

    /// Takes in what the room has said, and gives its reason if it has just refused a request.
    pub(crate) fn update(&mut self, update: Box<Update>) -> Option<RoomRefusal> {
        let (known, requests) = (&update.known, &mut self.unanswered.requests);
        let refused = known.state.member(known.seat).and_then(|member| member.refused);
        let refused = refused.filter(|(id, _)| requests.iter().any(|it| it.id == *id));
        requests.retain(|request| request.id > known.handled());
        (self.latest, self.outage, self.has_changed) = (Some(update), None, true);
        refused.map(|(_, reason)| reason)
    }

    /// Gives a request its id, and adds it to those that are on their way.
    pub(super) fn queue(&mut self, request: Request, now: Duration) -> Numbered {
        let used = self.latest().map(|it| it.known.handled().max(it.ticket.first_number()));
        let requests = &mut self.unanswered.requests;
        let id = requests.last().map(|last| last.id).max(used).unwrap_or(0).saturating_add(1);
        // Each letter of a name is a request, of which only the last matters.
        requests.pop_if(|last| {
            matches!((&last.request, &request), (Request::Name(_), Request::Name(_)))
        });
        (self.asked_at, self.has_changed) = (now, true);
        requests.push_mut(Numbered { id, request }).clone()
    }

    pub(crate) fn requests(&self) -> impl DoubleEndedIterator<Item = &Request> {
        self.unanswered.requests.iter().map(|numbered| &numbered.request)
    }

    pub(crate) fn moves_on_their_way(&self) -> Vec<Cell> {
        let cell = |request: &Request| match *request {
            Request::Move { cell, .. } if self.end.is_none() => Some(Cell::new(cell)),
            _ => None,
        };
        self.requests().filter_map(cell).collect()
    }

    pub(crate) fn awaits_answer(&self) -> bool {
        self.latest.is_none() || self.requests().next().is_some()
    }

    pub(crate) fn to_keep(&self) -> Option<KeptSeat> {
        let Update { ticket, known, .. } = self.latest()?;
        let (ticket, known, unanswered) = (ticket.clone(), known.clone(), self.unanswered.clone());
        Some(KeptSeat { ticket, known, unanswered })
    }

    pub(crate) fn latest(&self) -> Option<&Update> {
        self.latest.as_deref()
    }

    pub(crate) fn known(&self) -> Option<&Snapshot> {
        Some(&self.latest()?.known)
    }

    pub(crate) fn seat(&self) -> usize {
        self.known().map_or(HOST, |known| known.seat)
    }

    pub(crate) fn is_host(&self) -> bool {
        self.seat() == HOST
    }

    /// Whether this player is the host, and the room has not ended.
    pub(crate) fn is_hosted(&self) -> bool {
        self.is_host() && self.end.is_none()
    }

    /// Whether another window has taken over the seat.
    pub(crate) fn is_elsewhere(&self) -> bool {
        self.end == Some(RoomEnd::Replaced)
    }

    /// Whether the room has ended for everyone, and not only for this window or this player.
    pub(crate) fn is_gone(&self) -> bool {
        self.end.as_ref().is_some_and(|end| !matches!(end, RoomEnd::Replaced | RoomEnd::Freed))
    }

    pub(crate) fn version(&self) -> u64 {
        self.known().map_or(0, |known| known.state.version)
    }

    pub(crate) fn invitation(&self) -> Option<Arc<Invitation>> {
        Some(self.latest()?.invitation.clone())
    }

    pub(crate) fn seats(&self) -> &[Presence] {
        self.known().map_or(&[], |known| &known.presence)
    }

    pub(crate) fn seats_that_are(&self, presence: Presence) -> Vec<usize> {
        (0..self.seats().len()).filter(|&seat| self.seats()[seat] == presence).collect()
    }

    pub(crate) fn has_free_seat(&self) -> bool {
        self.latest.is_none() || self.seats().contains(&Presence::Free)
    }

    /// How many seats are taken.
    pub(crate) fn players(&self) -> usize {
        self.seats().len() - self.seats_that_are(Presence::Free).len()
    }

    /// The vote of this position, whether or not it has been declined.
    pub(crate) fn vote(&self) -> Option<&Vote> {
        self.known()?.state.vote.as_ref()
    }

    fn open_vote(&self) -> Option<&Vote> {
        self.vote().filter(|vote| vote.declined.is_none() && self.end.is_none())
    }

    /// This player's last answer that is still in the queue, with `true` for Yes. A move counts as No.
    fn queued_answer(&self) -> Option<bool> {
        self.requests().rev().find_map(|request| match request {
            Request::Agree { .. } => Some(true),
            Request::Decline { .. } | Request::Move { .. } => Some(false),
            _ => None,
        })
    }

    /// The vote in which the others wait for this player's answer.
    pub(crate) fn question(&self) -> Option<&Vote> {
        let is_unanswered = |vote: &&Vote| !vote.agreed.contains(&self.seat());
        self.open_vote().filter(is_unanswered).filter(|_| self.queued_answer().is_none())
    }

    /// Whether this player has agreed to something, and waits for the others.
    pub(crate) fn has_agreed(&self) -> bool {
        let is_counted = self.open_vote().is_some_and(|vote| vote.agreed.contains(&self.seat()));
        self.end.is_none() && self.queued_answer().unwrap_or(is_counted)
    }

    pub(crate) fn is_new_game_agreed(&self) -> bool {
        self.known().is_some_and(|known| known.state.has_agreed_to(Proposal::New))
    }

    /// Whether the host can take the room on to another game, in which everyone must have a seat.
    pub(crate) fn can_take(&self, next: &Setup) -> bool {
        self.is_hosted() && next.has_remote_seat() && self.players() <= next.seats.len()
    }

    pub(crate) fn view(&self) -> RoomView {
        let invitation = self.invitation().filter(|_| self.has_free_seat());
        RoomView { seat: self.seat(), invitation, is_asked: false, end: self.end.clone() }
    }
}

fn files_of(record: &Record) -> impl Iterator<Item = PathBuf> {
    let pictures = record.deal.iter().flat_map(|deal| deal.pictures());
    pictures.map(|picture| picture.path).chain(record.setup.deck_path().map(Path::to_owned))
}
