//! Keeping a seat in a room, and giving it up.
//!
//! While a room lives, its unfinished game is only in the seat's file. So nothing offers it as a
//! local game, in which a player could look at its cards or ask for a hint.

use ttt_games::Play;
use ttt_games::room::{HOST, Presence};

use crate::effect::Effect;
use crate::keeping::{Change, KeptGame};
use crate::room::{KeptSeat, RoomEffect, Ticket, WayIn};
use crate::series;
use crate::state::State;

/// Stores the seat, if it has changed.
pub(crate) fn keep_seat(state: &mut State) {
    let room = state.room.as_mut().filter(|room| room.end.is_none());
    let changed = room.and_then(|room| std::mem::take(&mut room.has_changed).then_some(room));
    if let Some(seat) = changed.and_then(|room| room.to_keep()) {
        state.keep(Change::Seat(seat.ticket.clone(), Some(Box::new(seat))));
    }
}

/// Puts the room's game among the recent ones, as far as this player knows it.
pub(crate) fn keep_game(state: &mut State) {
    let known = state.room.as_ref().and_then(|room| room.known());
    let play = known.and_then(|known| Play::new(known.game_to_keep()).ok());
    if let (Some(play), Some((id, _))) = (play, state.plays.current())
        && play.record().has_begun()
    {
        state.keep_game(KeptGame::of(id, &play), true);
    }
}

/// Forgets the seat, unless another window has it. A guest keeps the game only if its host has gone.
pub(crate) fn give_up(state: &mut State) {
    let Some((room, seat)) = state.room.as_ref().and_then(|it| Some((it, it.to_keep()?))) else {
        return;
    };
    if room.is_elsewhere() {
        return state.plays.seats.push(seat);
    }
    let lacks_host = room.outage.is_some() || room.seats()[HOST] != Presence::Here;
    if room.is_host() || room.is_gone() || room.end.is_none() && lacks_host {
        keep_game(state);
    }
    state.keep(Change::Seat(seat.ticket, None));
}

/// Gives up a kept seat without showing its room. Its game joins the recent ones, if it is the host's.
pub(crate) fn leave_unseen(state: &mut State, ticket: &Ticket) {
    let is_it = |seat: &mut KeptSeat| seat.ticket.is_for_same_seat(ticket);
    let Some(seat) = state.plays.seats.extract_if(.., is_it).next() else { return };
    let visit = [RoomEffect::Enter(WayIn::Return(seat.ticket.clone())), RoomEffect::Leave];
    state.effects.extend(visit.map(Effect::Room));
    let play = Play::new(seat.known.game_to_keep()).ok().filter(|_| seat.known.seat == HOST);
    if let Some(play) = play.filter(Play::is_midway) {
        let id = state.plays.id_for(play.record());
        state.keep_game(KeptGame::of(id, &play), true);
    }
    // As the latest window, this one may remove the file whichever window wrote it.
    state.keep(Change::Seat(Ticket { window: u32::MAX, ..seat.ticket }, None));
}

/// After this, the host's play goes on between people here. A guest's is no longer shown.
pub(crate) fn leave_room(state: &mut State) {
    if state.room.as_ref().is_some_and(|room| room.end.is_none()) {
        give_up(state);
    }
    let room = state.room.take();
    if std::mem::take(&mut state.is_entering) || room.is_some() {
        state.effects.push(Effect::Room(RoomEffect::Leave));
    }
    let Some(room) = room else { return };
    match state.plays.current_mut() {
        Some(play) if room.is_host() && !room.is_elsewhere() => {
            play.sit_in(None);
            state.settings.choose(play.setup().clone());
            series::look_up(state);
        }
        _ => state.plays.drop_current(),
    }
    state.settings.bring_everyone_here();
}
