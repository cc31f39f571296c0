//! What a player does in a room. Nothing changes here until the room has answered.

use ttt_core::Cell;

use super::Session;
use super::parts::{Room, Screen};
use crate::command::Command;
use crate::game::{Action, AnyGame};
use crate::play::Play;
use crate::refusal::Refusal;
use crate::room::{Presence, Proposal, Request, RoomRefusal, SentGame};
use crate::seat::Seat;

impl Session {
    /// Whether a room has the command, unless that is as it would be anywhere else.
    pub(super) fn room_offers(&self, command: Command) -> Option<bool> {
        use Command::*;
        let room = self.room.as_ref()?;
        let (play, is_open) = (self.play(), room.end().is_none());
        // Play again is how a player agrees to that, and leaving is how they decline.
        let is_asked = room
            .question()
            .is_some_and(|proposal| proposal != Proposal::New || !self.plays[room.play].is_over());
        match command {
            Restart | Redo | Undo if self.screen.is_replay() => None,
            Hint | Analyse | Restart | Redo | NextGame | Resume | Recent | Open | PlayOn => {
                Some(false)
            }
            Review if !self.plays[room.play].is_over() => Some(false),
            Save if !room.is_host() => Some(false),
            Undo | New if !is_open || is_asked || room.has_agreed() => Some(false),
            Agree => Some(play.is_some() && is_asked),
            Decline => Some(play.is_some() && (is_asked || room.has_agreed())),
            Room | Seat(_) => Some(play.is_some() && is_open && self.fixed.place.has_screen()),
            Leave => Some(play.is_some() && self.fixed.place.has_screen()),
            _ => None,
        }
    }

    pub(super) fn room_refusal(&self, room: &Room, command: Command) -> Option<Refusal> {
        match command {
            Command::Undo if self.plays[room.play].moves_since_own(room.seat()).is_none() => {
                Some(Refusal::NothingToUndo)
            }
            Command::Undo | Command::New if room.has_free_seat() => {
                Some(Refusal::Room(RoomRefusal::SeatIsFree))
            }
            _ => None,
        }
    }

    /// Proposes something, or with `None` agrees to what has been proposed.
    pub(super) fn agree(&mut self, proposal: Option<Proposal>) {
        if let Some(room) = &mut self.room
            && let Some(to) = proposal.or(room.question())
        {
            let asker = room.open_vote().and_then(|vote| vote.agreed.first().copied());
            let by = asker.filter(|_| proposal.is_none()).unwrap_or(room.seat());
            room.ask(Request::Agree { version: room.version(), to, by }, &mut self.effects);
        }
    }

    pub(super) fn decline(&mut self) {
        if let Some(room) = &mut self.room {
            room.ask(Request::Decline { version: room.version() }, &mut self.effects);
        }
    }

    /// The move is tried here first, where the rules can say just what is wrong with it.
    pub(super) fn ask_to_move(&mut self, cell: Cell) -> Result<(), Refusal> {
        let Some(room) = &mut self.room else { return Ok(()) };
        let play = &self.plays[room.play];
        if room.end().is_some() {
            return Err(Refusal::GameOver);
        } else if room.has_free_seat() {
            return Err(Refusal::Room(RoomRefusal::SeatIsFree));
        } else if !play.is_over() && play.progress().turn != room.seat() {
            return Err(Refusal::Room(RoomRefusal::NotYourTurn));
        }
        play.try_out(Action::Choose(cell))?;
        if room.awaits_answer() {
            room.next_move = Some((cell, room.version().saturating_add(1)));
        } else {
            let request = Request::Move { version: room.version(), cell: cell.index() };
            room.ask(request, &mut self.effects);
        }
        Ok(())
    }

    /// The room that this player hosts, unless it has ended.
    pub(super) fn hosted_room(&self) -> Option<&Room> {
        self.room.as_ref().filter(|room| room.is_host() && room.end().is_none())
    }

    /// Whether the host's room can go on to a game: the one that it has must be done with, and
    /// everyone must have a seat.
    pub(super) fn room_can_take(&self, next: &dyn AnyGame) -> bool {
        let Some(room) = self.hosted_room() else { return false };
        let (play, seats) = (&self.plays[room.play], room.seats().len());
        let is_agreed = room.vote().is_some_and(|vote| vote.is_carried(seats));
        let is_done = !play.is_midway() || room.has_free_seat() || is_agreed;
        let players = seats - room.seats_that_are(Presence::Free).len();
        is_done && next.seats().iter().any(Seat::is_remote) && players <= next.seats().len()
    }

    pub(super) fn deal_in_room(&mut self, next: &Play) {
        let Some(room) = &mut self.room else { return };
        room.allow_files_of(next);
        let request = Request::Deal { version: room.version(), game: SentGame::whole(next) };
        room.ask(request, &mut self.effects);
        let shown = room.play;
        self.show(Screen::Play(shown));
    }
}
