//! Join a room: the screen that takes a code or a link, and waits for the seat.

use ttt_games::games;
use ttt_games::room::{RoomEnd, RoomId};
use ttt_words::{Phrase, say};

use super::form::Forms;
use super::offers::Offers;
use super::screen::{Layer, Screen};
use crate::command::Command;
use crate::control::{ControlId, Gesture};
use crate::files::MAX_PATH;
use crate::input::{Input, Reply};
use crate::next::{Destination, Handled, Next};
use crate::room::{KeptSeat, RoomAddress, RoomNews, Ticket, WayIn};
use crate::seating;
use crate::state::State;
use crate::view::{Phase, RoomView, Shape, View};

#[derive(Default)]
pub(super) struct Join {
    typed: String,
    /// The player's name, if the options gave one.
    name: Option<String>,
    /// The server that was last asked.
    site: String,
    failure: Option<RoomEnd>,
    has_screen_behind: bool,
}

impl Join {
    pub(super) fn new(name: Option<String>, has_screen_behind: bool) -> Self {
        Self { name, has_screen_behind, ..Self::default() }
    }

    /// Sets out for the room that an address names, if it names one.
    pub(super) fn go_to(&mut self, address: RoomAddress, state: &mut State) -> Handled {
        let Some(name) = address.room.clone() else { return Ok(Next::Stay) };
        (self.site, self.failure) = (state.server_for(&address)?, None);
        state.enter_room(WayIn::Find { site: self.site.clone(), name });
        Ok(Next::Stay)
    }

    /// A device that has a seat in the room goes back to it. While another seat is free, it may as
    /// well have a second player, so the player is asked unless a new name says so.
    fn ask_for_seat(&self, room: RoomId, state: &mut State) -> Handled {
        let (site, name) = (self.site.clone(), self.name.clone());
        let join =
            |reclaims| WayIn::Join { site: site.clone(), room, name: name.clone(), reclaims };
        let has_name = |seat: &&KeptSeat| {
            seat.known.state.seats.get(seat.known.seat).map(|it| &it.name) == name.as_ref()
        };
        let own = state.plays.seats.iter().rev().filter(|seat| seat.ticket.room == room);
        let named = own.clone().find(has_name);
        let way = match named.or(own.clone().next()) {
            None => join(true),
            Some(KeptSeat { ticket, known, .. }) => {
                let ticket = Ticket { site: site.clone(), ..ticket.clone() };
                match (named.is_none() && known.state.has_free_seat(), &name) {
                    (false, _) => WayIn::Return(ticket),
                    (true, Some(_)) => join(false),
                    (true, None) => {
                        return Destination::BackToSeat(ticket, Some(join(false))).into();
                    }
                }
            }
        };
        state.enter_room(way);
        Ok(Next::Stay)
    }
}

impl Screen for Join {
    fn layer(&self) -> Layer {
        Layer::Main
    }

    fn offers(&self, state: &State) -> Offers {
        let mut offers = Offers::usual(state);
        offers.keep_only(|command| command != Command::Join);
        offers
    }

    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        let edit = match input {
            Input::Reply(Reply::Room(RoomNews::Found(room, seats))) if state.is_entering => {
                seating::leave_room(state);
                if state.is_keeping() {
                    state.plays.seats.clone_from(seats);
                }
                if state.site.is_none() {
                    state.settings.server.clone_from(&self.site);
                    state.store_settings_where(|key| key == "server");
                }
                return self.ask_for_seat(*room, state);
            }
            Input::Reply(Reply::Room(RoomNews::Ended(end))) => {
                self.failure = Some(end.clone());
                return Ok(Next::Pass);
            }
            Input::Edit(edit) => edit,
            _ => return Ok(Next::Pass),
        };
        let shortened = |text: &str| text.chars().take(MAX_PATH).collect();
        match (edit.control, &edit.gesture) {
            (ControlId::RoomCode, Gesture::Type(text)) => self.typed = shortened(text),
            (ControlId::Server, Gesture::Type(text)) => state.settings.server = shortened(text),
            (ControlId::RoomCode | ControlId::Server | ControlId::Done, _) => {
                let address = self.typed.parse::<RoomAddress>().ok().filter(|it| it.room.is_some());
                let address = address.ok_or(say!("room-name-mistyped").capital())?;
                return self.go_to(address, state).map_err(Phrase::capital);
            }
            (ControlId::BackToSeat(place), _) if let Some(seat) = state.plays.seats.get(place) => {
                state.enter_room(WayIn::Return(seat.ticket.clone()))
            }
            (ControlId::Cancel, _) if !self.has_screen_behind => {
                return Destination::NewGame(state.settings.setup(games::TICTACTOE)).into();
            }
            _ => return Ok(Next::Pass),
        }
        Ok(Next::Stay)
    }

    fn close(&mut self, state: &mut State) -> Handled {
        seating::leave_room(state);
        Ok(Next::Stay)
    }

    fn view(&self, state: &State, _: &Offers, view: &mut View) {
        let forms = Forms(state);
        let line = |id: ControlId, label: Phrase, typed: &str| {
            let example = label.clone().part("placeholder");
            forms.labelled(label.clone(), [forms.line(id, label, typed, example, Some(id.press()))])
        };
        let mut rows = vec![
            forms.paragraph(say!("join-how")),
            line(ControlId::RoomCode, say!("join-code"), &self.typed),
        ];
        if state.site.is_none() {
            rows.push(line(ControlId::Server, say!("join-server"), &state.settings.server));
        }
        for (place, seat) in state.plays.seats.iter().enumerate().rev() {
            let label = say!("back-to-room-of", game = seat.description());
            rows.push(forms.item(forms.button(ControlId::BackToSeat(place), label)));
        }
        rows.push(forms.exits(Some(say!("join"))));
        view.title = state.text(Command::Join);
        view.form = Some(forms.form(Command::Join.into(), Shape::Page, rows, ControlId::RoomCode));
        view.room = Some(RoomView { end: self.failure.clone(), ..RoomView::default() });
        if state.is_entering {
            (view.notice, view.phase) = (Some(state.text(say!("join-looking"))), Phase::Thinking);
        }
    }
}
