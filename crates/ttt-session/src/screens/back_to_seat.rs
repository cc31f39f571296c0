//! The question whether to go back to a seat that this device has in a room.

use ttt_words::say;

use super::form::Forms;
use super::offers::Offers;
use super::screen::{Layer, Screen};
use crate::command::Command;
use crate::control::ControlId;
use crate::input::Input;
use crate::keymap;
use crate::next::{Handled, Next};
use crate::room::{Ticket, WayIn};
use crate::seating;
use crate::state::State;
use crate::view::{RoomView, Shape, View};

pub(super) struct BackToSeat {
    pub(super) ticket: Ticket,
    /// The way in for a second player on this device, if the room has a seat for one.
    pub(super) other_way: Option<WayIn>,
}

impl Screen for BackToSeat {
    fn layer(&self) -> Layer {
        Layer::Main
    }

    fn offers(&self, state: &State) -> Offers {
        Offers::usual(state)
    }

    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        let goes_back = match input {
            Input::Edit(edit) if edit.control == ControlId::Done => true,
            Input::Edit(edit) if edit.control == ControlId::AnotherPlayer => false,
            Input::Edit(edit) if edit.control == ControlId::Command(Command::Leave) => {
                seating::leave_unseen(state, &self.ticket);
                return Ok(Next::Close);
            }
            Input::Line(line) if let Some(yes) = state.language.yes_or_no(line) => yes,
            Input::Line(line)
                if let Some(command) = keymap::parse_command(line, state.language) =>
            {
                return Ok(Next::Send(Input::Command(command)));
            }
            _ => return Ok(Next::Pass),
        };
        let way = goes_back.then(|| WayIn::Return(self.ticket.clone())).or(self.other_way.clone());
        way.into_iter().for_each(|way| state.enter_room(way));
        Ok(Next::Close)
    }

    fn view(&self, state: &State, _: &Offers, view: &mut View) {
        let forms = Forms(state);
        let seat = state.plays.seats.iter().find(|it| it.ticket.is_for_same_seat(&self.ticket));
        let game = seat.map_or("".into(), |seat| seat.description());
        let told = say!("room-has-your-seat", game = game);
        let mut rows = vec![forms.paragraph(told.clone())];
        rows.push(forms.unlabelled([match self.other_way {
            Some(_) => forms.button(ControlId::AnotherPlayer, say!("another-player")),
            None => forms.button(ControlId::Command(Command::Leave), Command::Leave.into()),
        }]));
        rows.push(forms.exits(Some(say!("back-to-room"))));
        view.title = state.text(Command::Room);
        view.form = Some(forms.form(Command::Room.into(), Shape::Page, rows, ControlId::Done));
        view.room = Some(RoomView { is_asked: true, ..RoomView::default() });
        if !state.abilities.forms {
            let question = match self.other_way {
                Some(_) => say!("back-or-another"),
                None => say!("back-or-another.only"),
            };
            (view.notice, view.caption.headline) = (Some(state.text(told)), state.text(question));
        }
    }
}
