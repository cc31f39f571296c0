//! A room's sheet: its code and link, the player's name, and who else is there.

use ttt_games::room::{Presence, Request};
use ttt_games::{Seat, Who};
use ttt_words::{Phrase, say};

use super::form::Forms;
use super::offers::Offers;
use super::room_notice::with_presence;
use super::screen::Screen;
use crate::command::Command;
use crate::control::{ControlId, Gesture};
use crate::input::Input;
use crate::keymap::Key;
use crate::next::{Handled, Next};
use crate::state::{Room, State};
use crate::view::{Caption, Scene, Shape, View};

pub(super) struct RoomSheet {
    /// The player's name, as far as it has been typed.
    typed_name: Option<String>,
    /// A player who has pressed their own name wants to type one.
    starts_at_name: bool,
    had_free_seat: bool,
}

impl RoomSheet {
    pub(super) fn new(pressed_seat: Option<usize>, state: &State) -> Self {
        let room = state.room.as_ref();
        let starts_at_name = pressed_seat == room.map(Room::seat);
        Self {
            typed_name: None,
            starts_at_name,
            had_free_seat: room.is_some_and(Room::has_free_seat),
        }
    }
}

impl Screen for RoomSheet {
    fn handle(&mut self, input: &Input, state: &mut State) -> Handled {
        let Some(room) = &state.room else { return Ok(Next::Pass) };
        let edit = match *input {
            // A capital starts a name, whose other letters must not be commands.
            Input::Key(Key::Char(capital)) if capital.is_uppercase() => {
                let line = ControlId::PlayerName(room.seat());
                state.send_focus(Some(line));
                return Ok(Next::Send(Input::Edit(line.type_in(capital.into()))));
            }
            Input::Edit(ref edit) => edit,
            _ => return Ok(Next::Pass),
        };
        match (edit.control, &edit.gesture) {
            (ControlId::PlayerName(_), Gesture::Type(name)) => {
                let name = self.typed_name.insert(Seat::typed(name).into());
                state.ask_room(Request::Name(name.clone()));
            }
            (ControlId::PlayerName(_), _) => return Ok(Next::Close),
            (ControlId::FreeSeat(seat), _) => {
                let member = room.known().and_then(|known| known.state.member(seat));
                state.ask_room(Request::Free(member.ok_or(say!("not-available"))?.badge.player));
            }
            (ControlId::Command(command), _) => return Ok(Next::Send(Input::Command(command))),
            (ControlId::CopyLink, _) => state.notices.tell(say!("room-copied")),
            _ => return Ok(Next::Pass),
        }
        Ok(Next::Stay)
    }

    /// The sheet makes way for the game once everyone has come. It stays while a name is being typed,
    /// because the rest of its letters would be taken for commands.
    fn update(&mut self, state: &mut State) -> bool {
        let Some(room) = state.room.as_ref().filter(|room| room.end.is_none()) else {
            return false;
        };
        let had_free_seat = std::mem::replace(&mut self.had_free_seat, room.has_free_seat());
        !had_free_seat || room.has_free_seat() || self.typed_name.is_some()
    }

    fn view(&self, state: &State, offers: &Offers, view: &mut View) {
        let (Some(room), Some(play)) = (&state.room, state.play()) else { return };
        let (forms, seats, invitation) = (Forms(state), play.seats(), room.invitation());
        let advice = invitation.as_ref().map_or(vec![say!("room-opening")], |it| it.advice());
        let mut rows: Vec<_> =
            advice.into_iter().map(|sentence| forms.paragraph(sentence)).collect();
        if offers.has(Command::Join) {
            let join = forms.button(ControlId::Command(Command::Join), say!("join-instead"));
            rows.push(forms.unlabelled([join]));
        }

        let (own, line) = (room.seat(), ControlId::PlayerName(room.seat()));
        let name = self.typed_name.as_deref().or(seats[own].name()).unwrap_or_default();
        let name = forms.line(
            line,
            say!("player-name", number = own + 1),
            name,
            say!("you"),
            Some(line.press()),
        );
        rows.push(forms.labelled(say!("room-your-name"), [name]));
        for (seat, &presence) in room.seats().iter().enumerate().filter(|&(seat, _)| seat != own) {
            let label = with_presence(Phrase::from(&Who::addressed(seats, seat)), presence);
            rows.push(match presence {
                Presence::Away | Presence::Awaited if room.is_host() => forms
                    .labelled(label, [forms.button(ControlId::FreeSeat(seat), say!("free-seat"))]),
                _ => forms.paragraph(label),
            });
        }
        let mut exits = forms.exits(Some(say!("done")));
        if state.abilities.clipboard && invitation.is_some() {
            exits.controls.insert(0, forms.button(ControlId::CopyLink, say!("copy-link")));
        }
        rows.push(exits);

        let first = if self.starts_at_name { line } else { ControlId::Done };
        let form = view.form.insert(forms.form(Command::Room.into(), Shape::Page, rows, first));
        form.link = invitation.as_ref().map(|it| it.link.clone());
        form.invitation = invitation;
        (view.scene, view.caption) = (Scene::Blank, Caption::default());
    }
}
