//! A room: one game, its seats, and what each player may know.
//!
//! The server stores nothing. Each player is sent a seal with each state, and brings the last one
//! back. So a room that is opened again goes on from the latest state that anyone has seen.

mod news;
mod pictures;
mod requests;
mod seal;
mod seats;

use std::time::Duration;

use ttt_core::Cell;
use ttt_games::room::{Code, Numbered, Presence, RoomEnd, RoomSeat, RoomState, check_fits};
use ttt_games::{Play, Record, Seat};

pub(crate) use self::news::Sent;
use self::pictures::Pictures;
use self::seal::Sealer;
pub use self::seats::ConnectionId;
use self::seats::Visitor;
use crate::protocol::{MAX_MOVES, Opening, Proof};

/// How long a room lasts in which nobody does anything. One that has ended waits as long again to
/// tell those who are away.
const IDLE: Duration = Duration::from_secs(3600);
/// A room that is opened again skips so many numbers, so that its new states rank above any that
/// were lost with a player who never came back.
const SKIPPED_NUMBERS: u64 = 1_000_000;

/// Like a session it has no I/O or clock. Every `now` is in whole milliseconds from any one start.
pub(crate) struct Room {
    state: RoomState,
    /// What the next change adds to the state's number.
    step: u64,
    sealer: Sealer,
    play: Play,
    /// It grows whenever the game changes by anything but a move, and must then be sent whole.
    edition: u64,
    /// The cards that have been turned, in the order in which they were first seen.
    seen: Vec<Cell>,
    /// The deal that the host had on its way when the room was opened again.
    next: Option<Numbered>,
    /// The players who have said hello since the room was opened.
    visitors: Vec<Visitor>,
    pictures: Pictures,
    pub(crate) code: Option<Code>,
    now: Duration,
    /// When somebody last did something.
    pub(crate) active_at: Duration,
    /// Why it has ended, and who was there then. Nobody waits for those who leave after that.
    end: Option<(RoomEnd, Vec<Presence>)>,
}

impl Room {
    /// A new room, or with a proof one that the server has forgotten. Nobody is in it yet.
    pub(crate) fn open(opening: &Opening, proof: Option<&Proof>, now: Duration) -> Option<Self> {
        let game = &opening.game;
        let seat = |seat: &Seat| RoomSeat { name: seat.clone().into(), member: None };
        let state = RoomState {
            number: 0,
            version: 0,
            mover: None,
            deal: 1,
            dealt_by: proof.map_or(0, |proof| proof.state.dealt_by),
            moves: 0,
            series: game.series,
            seats: game.setup.seats.iter().map(seat).collect(),
            vote: None,
        };
        let mut room = Self {
            state,
            step: 1,
            sealer: Sealer::new(&opening.secret),
            play: checked(game.clone())?,
            edition: 0,
            seen: Vec::new(),
            next: opening.next.clone(),
            visitors: Vec::new(),
            pictures: Pictures::default(),
            code: None,
            now,
            active_at: now,
            end: None,
        };
        match proof {
            Some(proof) => room.restore(proof)?,
            None => room.game_replaced(),
        }
        Some(room)
    }

    /// Goes to a state that a player has brought, if it is later than the room's own and is true.
    fn catch_up(&mut self, proof: &Proof) {
        let rank = |state: &RoomState| (state.version, state.number);
        if rank(&proof.state) > rank(&self.state) {
            self.restore(proof);
        }
    }

    fn restore(&mut self, proof: &Proof) -> Option<()> {
        let Proof { state, moves, .. } = proof;
        let next = self.next.as_ref().filter(|next| next.id == state.dealt_by);
        let is_same_deal = state.dealt_by == self.state.dealt_by;
        let game = if is_same_deal { self.play.record() } else { next?.request.game()? };
        if !self.sealer.accepts(proof) || state.seats.len() != game.setup.seats.len() {
            return None;
        }
        self.play = checked(Record { moves: moves.clone(), undone: Vec::new(), ..game.clone() })?;
        // A move that is on its way was made after the last mismatch had been turned back.
        self.play.skip_pause();
        if !is_same_deal {
            self.pictures = Pictures::default();
        }
        (self.state, self.step) = (state.clone(), SKIPPED_NUMBERS);
        self.game_replaced();
        Some(())
    }

    /// Lets time pass, and says whether the players have anything to learn from that.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        let was = (self.play.progress().is_paused, self.has_ended());
        self.play.pass_time(now.saturating_sub(self.now));
        self.now = now.max(self.now);
        if !self.has_ended() && now >= self.active_at + IDLE {
            self.finish(RoomEnd::Expired);
        }
        was != (self.play.progress().is_paused, self.has_ended())
    }

    /// When to call [`Self::advance`] if nothing else happens.
    pub(crate) fn deadline(&self) -> Duration {
        let expiry = self.active_at + IDLE;
        self.play.next_change().map_or(expiry, |wait| expiry.min(self.now + wait))
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    /// Whether it has ended, and everyone has been told or has had the time to ask.
    pub(crate) fn is_gone(&self) -> bool {
        let is_empty = self.state.members().next().is_none();
        self.has_ended() && (is_empty || self.now >= self.active_at + IDLE)
    }

    pub(crate) fn needs_code(&self) -> bool {
        !self.has_ended() && self.state.has_free_seat()
    }

    fn finish(&mut self, end: RoomEnd) {
        (self.end, self.active_at) = (Some((end, self.presence())), self.now);
    }

    /// Every change to the state starts with this.
    fn count_change(&mut self) {
        self.state.number = self.state.number.saturating_add(std::mem::replace(&mut self.step, 1));
    }

    /// Starts a new version, after a move by `mover`, or with `None` after any other change.
    fn position_changed(&mut self, mover: Option<usize>) {
        let state = &mut self.state;
        let run = state.mover.filter(|&(seat, _)| Some(seat) == mover);
        state.mover = run.or(mover.map(|seat| (seat, state.version)));
        (state.version, state.vote) = (state.number, None);
    }

    fn game_replaced(&mut self) {
        let moves = &self.play.record().moves;
        self.sealer.start_again();
        (self.edition, self.state.moves, self.seen) = (self.edition + 1, 0, Vec::new());
        (0..moves.len()).for_each(|_| self.note_next_move());
    }

    /// Takes the first move that the state does not count yet into the seal and the seen cards.
    fn note_next_move(&mut self) {
        let record = self.play.record();
        let timed = record.moves[self.state.moves];
        self.state.moves += 1;
        self.sealer.add(timed);
        if record.deal.is_some() && !self.seen.contains(&timed.cell()) {
            self.seen.push(timed.cell());
        }
    }
}

/// Plays the record that a host has sent, so that the core checks each of its moves.
fn checked(game: Record) -> Option<Play> {
    let fits = game.moves.len() <= MAX_MOVES && check_fits(&game).is_ok();
    fits.then(|| Play::new(game).ok())?
}
