//! What a room does for its players. Whatever is not listed here as allowed is refused.

use ttt_core::Cell;
use ttt_games::Record;
use ttt_games::room::Request::{self, Agree, Deal, Decline, Free, Move, Name};
use ttt_games::room::RoomRefusal::{self, Forbidden, NotYourTurn, SeatIsFree, Stale, TooManyMoves};
use ttt_games::room::{HOST, Numbered, Presence, Proposal, RoomSeat, Vote, moves_to_undo};

use super::pictures::Pictures;
use super::{ConnectionId, Room, checked};
use crate::protocol::MAX_MOVES;

type Outcome = Result<(), RoomRefusal>;

impl Room {
    /// Handles a request, unless it has been handled before.
    pub(crate) fn handle(&mut self, connection: ConnectionId, Numbered { id, request }: Numbered) {
        let is_new = |&seat: &usize| self.state.member(seat).is_some_and(|it| id > it.handled);
        let Some(seat) = self.seat_on(connection).filter(is_new).filter(|_| !self.has_ended())
        else {
            return;
        };
        self.count_change();
        let outcome = self.carry_out(seat, id, request);
        if outcome.is_ok() {
            self.active_at = self.now;
        }
        // A deal may have moved the player to another seat.
        let member = self.seat_on(connection).and_then(|it| self.state.seats[it].member.as_mut());
        if let Some(member) = member {
            member.handled = id;
            member.refused = outcome.err().map(|reason| (id, reason)).or(member.refused);
        }
    }

    /// While play waits for those who have not come back, the host can still give up on one of
    /// them. The request is not counted, so it comes again in its turn and then does nothing.
    pub(crate) fn handle_out_of_turn(&mut self, connection: ConnectionId, request: &Request) {
        if let (&Free(player), Some(HOST)) = (request, self.seat_on(connection)) {
            self.count_change();
            let _ = self.free(player);
        }
    }

    fn carry_out(&mut self, seat: usize, id: u64, request: Request) -> Outcome {
        let (is_host, is_full) = (seat == HOST, !self.state.has_free_seat());
        let is_new_game_due = self.state.has_agreed_to(Proposal::New);
        let is_to_move = is_full && !is_new_game_due && self.play.seat_to_move() == seat;
        let may_deal = is_host && (is_new_game_due || !is_full || !self.play.is_midway());
        let is_fresh = match request {
            Move { version, .. }
            | Agree { version, .. }
            | Decline { version }
            | Deal { version, .. } => self.state.is_fresh(seat, version),
            Name(_) | Free(_) => true,
        };
        match request {
            Move { cell, .. } if is_fresh && is_to_move => self.make_move(seat, Cell::new(cell)),
            Agree { to, by, .. } if is_fresh && is_full => self.agree(seat, to, by),
            Decline { .. } if is_fresh => {
                self.decline(seat);
                Ok(())
            }
            Name(name) => {
                self.rename(seat, &name);
                Ok(())
            }
            Deal { game, .. } if is_fresh && may_deal => self.deal(id, *game),
            Free(player) if is_host => self.free(player),

            _ if !is_fresh => Err(Stale),
            Move { .. } | Agree { .. } if !is_full => Err(SeatIsFree),
            Move { .. } => Err(if is_new_game_due { Stale } else { NotYourTurn }),
            _ => Err(Forbidden),
        }
    }

    fn make_move(&mut self, seat: usize, cell: Cell) -> Outcome {
        if self.state.moves >= MAX_MOVES {
            return Err(TooManyMoves);
        }
        self.play.choose(cell).or(Err(Forbidden))?;
        self.note_next_move();
        self.position_changed(Some(seat));
        Ok(())
    }

    fn agree(&mut self, seat: usize, proposal: Proposal, by: usize) -> Outcome {
        let open = self.state.vote.as_ref();
        let open = open.filter(|vote| vote.proposal == proposal && vote.declined.is_none());
        let mut agreed = open.map(|vote| vote.agreed.clone()).unwrap_or_default();
        agreed.extend((!agreed.contains(&seat)).then_some(seat));
        // Two who ask for an undo at once do not ask for the same one.
        if proposal == Proposal::Undo && agreed[0] != by {
            return Err(Stale);
        }
        let taken_back = match proposal {
            Proposal::Undo => moves_to_undo(&self.play, agreed[0]).ok_or(Forbidden)?,
            Proposal::New => 0,
        };
        self.state.vote = Some(Vote { proposal, agreed, declined: None });
        // A vote for a new game stands until the host, who has the deck, has dealt one.
        if self.state.has_agreed_to(Proposal::Undo) {
            for _ in 0..taken_back {
                self.play.undo().or(Err(Forbidden))?;
            }
            self.game_replaced();
            self.position_changed(None);
        }
        Ok(())
    }

    /// If the proposal has been withdrawn meanwhile, this does nothing and is no error.
    fn decline(&mut self, seat: usize) {
        self.state.vote.take_if(|vote| vote.agreed.first() == Some(&seat));
        self.state.vote.iter_mut().for_each(|vote| vote.declined = Some(seat));
    }

    fn deal(&mut self, id: u64, game: Record) -> Outcome {
        let play = checked(game).filter(|play| !play.record().has_begun()).ok_or(Forbidden)?;
        let mut seats = self.state.seats.clone();
        while seats.len() > play.seats().len() {
            let is_free = |seat: &RoomSeat| seat.member.as_ref().is_none_or(|it| it.has_left);
            seats.remove(seats.iter().rposition(is_free).ok_or(Forbidden)?);
        }
        seats.resize(play.seats().len(), RoomSeat { name: String::new(), member: None });
        // Guests keep the names that they have given themselves.
        for (index, (seat, named)) in seats.iter_mut().zip(play.seats()).enumerate() {
            if index == HOST || seat.member.is_none() {
                seat.name = named.clone().into();
            }
        }
        let state = &mut self.state;
        (state.seats, state.series) = (seats, play.record().series);
        (state.deal, state.dealt_by) = (state.deal.saturating_add(1), id);
        (self.play, self.pictures, self.next) = (play, Pictures::default(), None);
        self.game_replaced();
        self.position_changed(None);
        Ok(())
    }

    fn free(&mut self, player: u64) -> Outcome {
        let seat = self.state.members().find(|(_, member)| member.badge.player == player);
        match seat.map(|(seat, _)| seat) {
            Some(seat) if self.presence()[seat] == Presence::Here => return Err(Forbidden),
            Some(seat) => self.vacate(seat),
            None => {}
        }
        Ok(())
    }
}
