//! Join a room: the screen that takes a code or a link, and waits for the seat.

use ttt_games::room::{RoomEnd, RoomId};
use ttt_games::{Seat, games};
use ttt_words::{Phrase, say};

use super::form::Forms;
use super::offers::Offers;
use super::screen::{Layer, Screen};
use crate::command::Command;
use crate::control::{ControlId, Gesture};
use crate::effect::Effect;
use crate::files::MAX_PATH;
use crate::input::{Input, Reply};
use crate::next::{Destination, Handled, Next};
use crate::room::{KeptSeat, RoomAddress, RoomEffect, RoomName, RoomNews, Ticket, WayIn};
use crate::seating;
use crate::state::State;
use crate::view::{Phase, RoomView, Shape, View};

#[derive(Default)]
pub(super) struct Join {
    typed: String,
    /// The player's name, if they have given one.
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
        state.is_finding = true;
        state.effects.push(Effect::Room(RoomEffect::Find(self.site.clone(), name)));
        Ok(Next::Stay)
    }

    fn found(&mut self, room: RoomId, seats: &[KeptSeat], state: &mut State) -> Handled {
        if let Some(own) = state.room.as_ref().and_then(|room| room.latest()) {
            let is_own = own.ticket.room == room;
            let address =
                RoomAddress { site: Some(self.site.clone()), room: Some(RoomName::Id(room)) };
            return if is_own {
                Err(say!("join-own-room"))
            } else {
                Destination::Join(address, self.name.clone()).into()
            };
        }
        if state.is_keeping() {
            state.plays.seats = seats.to_vec();
        }
        if state.site.is_none() {
            state.settings.server.clone_from(&self.site);
            state.store_settings_where(|key| key == "server");
        }
        self.ask_for_seat(room, state)
    }

    /// A code expires once the seats are taken. So a player who opens the same address or runs the
    /// same command again is asked whether to go back to their seat.
    fn not_found(&mut self, end: &RoomEnd, state: &State) -> Handled {
        self.failure = Some(end.clone());
        let was_in_address = *end == RoomEnd::NoSuchCode && self.typed.is_empty();
        match state.plays.seats.iter().rfind(|seat| was_in_address && seat.ticket.site == self.site)
        {
            Some(seat) => Destination::BackToSeat(seat.ticket.clone(), None).into(),
            None => Err(Phrase::from(end.clone()).capital()),
        }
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
            Input::Reply(Reply::Room(RoomNews::Found(room, seats))) if state.is_finding => {
                state.is_finding = false;
                return self.found(*room, seats, state);
            }
            Input::Reply(Reply::Room(RoomNews::NotFound(end))) if state.is_finding => {
                state.is_finding = false;
                return self.not_found(end, state);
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
            (ControlId::PlayerName(_), Gesture::Type(text)) => {
                self.name = Some(Seat::typed(text).into()).filter(|_| !text.is_empty())
            }
            (
                ControlId::RoomCode
                | ControlId::Server
                | ControlId::PlayerName(_)
                | ControlId::Done,
                _,
            ) => {
                let address = self.typed.parse::<RoomAddress>().ok().filter(|it| it.room.is_some());
                let address = address.ok_or(say!("room-name-mistyped").capital())?;
                return self.go_to(address, state).map_err(Phrase::capital);
            }
            (ControlId::BackToSeat(place), _)
                if let Some(seat) =
                    state.plays.seats.get(place).filter(|_| state.room.is_none()) =>
            {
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
        state.is_finding = false;
        if state.room.is_none() {
            seating::leave_room(state);
        }
        Ok(Next::Stay)
    }

    /// A host who waits here is taken back to the board if a friend comes first.
    fn update(&mut self, state: &mut State) -> bool {
        let is_alone = state.room.as_ref().is_none_or(|room| room.players() < 2);
        state.is_finding &= is_alone;
        is_alone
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
        let (id, name) = (ControlId::PlayerName(0), self.name.as_deref().unwrap_or_default());
        let name = forms.line(id, say!("room-your-name"), name, "".into(), Some(id.press()));
        rows.push(forms.labelled(say!("room-your-name"), [name]));
        for (place, seat) in
            state.plays.seats.iter().enumerate().rev().filter(|_| state.room.is_none())
        {
            let label = say!("back-to-room-of", game = seat.description());
            rows.push(forms.item(forms.button(ControlId::BackToSeat(place), label)));
        }
        rows.push(forms.exits(Some(say!("join"))));
        view.title = state.text(Command::Join);
        view.form = Some(forms.form(Command::Join.into(), Shape::Page, rows, ControlId::RoomCode));
        let end = self.failure.clone().filter(|_| !state.is_entering);
        view.room = Some(RoomView { end, ..RoomView::default() });
        if state.is_finding || state.is_entering {
            (view.notice, view.phase) = (Some(state.text(say!("join-looking"))), Phase::Thinking);
        }
    }
}
