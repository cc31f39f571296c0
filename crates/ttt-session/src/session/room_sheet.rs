//! A room's sheet: its link, the player's name, and who else is there.

use super::Session;
use super::parts::{FormPlan, Sheet};
use crate::command::Command;
use crate::config::Place;
use crate::control::{ControlId, Edit, Gesture};
use crate::game::{FormControl, FormRow};
use crate::message::{Message, RoomMessage};
use crate::refusal::Refusal;
use crate::room::{Presence, Request};
use crate::seat::{Seat, Who};
use crate::view::Shape;

impl Session {
    /// A player who presses their own name wants to type one.
    pub(super) fn show_seat_in_room(&mut self, seat: usize) {
        self.show_sheet(Some(Sheet::Room));
        if self.room.as_ref().is_some_and(|room| room.seat() == seat) {
            self.focus.request(Some(ControlId::PlayerName(seat)));
        }
    }

    pub(super) fn start_name_in_room(&mut self, letter: char) -> Result<(), Refusal> {
        let line = ControlId::PlayerName(self.room.as_ref().ok_or(Refusal::NotAvailable)?.seat());
        self.focus.request(Some(line));
        self.edit(&line.type_in(letter.into()))
    }

    pub(super) fn room_sheet(&self) -> Option<FormPlan> {
        let room = self.room.as_ref()?;
        let (seats, invitation) = (self.plays[room.play].game().seats(), room.invitation());
        let say = |message| FormRow::text(Message::Room(message));
        let mut rows = match invitation.as_deref() {
            None => vec![say(RoomMessage::Opening)],
            Some(invitation) => RoomMessage::inviting(invitation).into_iter().map(say).collect(),
        };
        let name = room.typed_name.clone().or(seats[room.seat()].name().map(str::to_owned));
        let line = ControlId::PlayerName(room.seat());
        let line = FormControl::Text(line, name.unwrap_or_default(), Message::Player(Who::You));
        rows.push(FormRow::labelled(Message::Room(RoomMessage::YourName), [line]));
        for (seat, &presence) in room.seats().iter().enumerate().filter(|it| it.0 != room.seat()) {
            let player = Box::new(Message::Player(self.player_in(room, seat)));
            let label = Message::Room(RoomMessage::Player(player, presence));
            rows.push(match presence {
                Presence::Away if room.is_host() => {
                    FormRow::labelled(label, [FormControl::Button(ControlId::FreeSeat(seat))])
                }
                _ => FormRow::text(label),
            });
        }
        // A browser gives the clipboard only to a secure page.
        let can_copy = invitation.as_ref().is_some_and(|invitation| match self.fixed.place {
            Place::Page => invitation.link.starts_with("https:") || invitation.is_loopback,
            place => place.is_window(),
        });
        let copy = can_copy.then_some(ControlId::CopyLink);
        rows.push(FormRow::buttons(copy.into_iter().chain([ControlId::Done, ControlId::Cancel])));
        let title = Message::Button(Command::Room);
        Some(FormPlan { title, shape: Shape::Page, rows, first: ControlId::Done })
    }

    pub(super) fn edit_room_sheet(&mut self, edit: &Edit) {
        let Some(room) = &mut self.room else { return };
        match (edit.control, &edit.gesture) {
            (ControlId::PlayerName(_), Gesture::Type(name)) => {
                let name = String::from(Seat::typed(name));
                room.typed_name = Some(name.clone());
                room.ask(Request::Name(name), &mut self.effects);
            }
            (ControlId::PlayerName(_), _) => self.show_sheet(None),
            (ControlId::FreeSeat(seat), _) => room.ask(Request::Free(seat), &mut self.effects),
            (ControlId::CopyLink, _) => self.notices.tell(Message::Room(RoomMessage::Copied)),
            _ => {}
        }
    }
}
