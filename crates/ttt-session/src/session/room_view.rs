//! What there is to see of a room: its buttons, its notice and its sheet.

use super::Session;
use super::parts::{FormPlan, Room};
use crate::command::Command;
use crate::config::Place;
use crate::control::{ControlId, Edit, Gesture};
use crate::game::{FormControl, FormRow};
use crate::message::{Message, RoomMessage};
use crate::room::{Presence, Proposal, Request};
use crate::seat::{Seat, Who};
use crate::view::{Caption, Phase, RoomView, Shape};

impl Session {
    pub(super) fn room_view(&self) -> Option<RoomView> {
        self.room.as_ref().map(|room| RoomView {
            seat: room.seat(),
            invitation: room.invitation().filter(|_| room.has_free_seat()),
            is_asked: self.offers(Command::Agree),
            end: room.end().cloned(),
        })
    }

    /// `None` if only the game decides.
    pub(super) fn room_phase(&self) -> Option<Phase> {
        let (room, play) = self.room.as_ref().zip(self.play())?;
        let is_held_up = room.has_free_seat() || play.is_waiting();
        match room.end() {
            Some(_) if play.is_over() => None,
            Some(_) => Some(Phase::Stuck),
            None if room.awaits_answer() || room.has_agreed() => Some(Phase::Thinking),
            None if play.is_over() => None,
            None if self.offers(Command::Agree) => Some(Phase::Input),
            None => is_held_up.then_some(Phase::Thinking),
        }
    }

    /// The buttons that take the place of the game's own, if any do.
    pub(super) fn room_buttons(&self) -> Option<&'static [Command]> {
        let room = self.room.as_ref()?;
        match room.end() {
            Some(_) => Some(&[Command::Leave, Command::Review]),
            None if room.has_free_seat() => Some(&[Command::Room, Command::Review, Command::Leave]),
            None if self.offers(Command::Decline) => Some(&[Command::Agree, Command::Decline]),
            None => None,
        }
    }

    /// Marks those who are not there, and tells nobody to move who cannot.
    pub(super) fn adjust_caption(&self, caption: &mut Caption<Message>) {
        let Some(room) = &self.room else { return };
        if !self.plays[room.play].is_over() && (room.end().is_some() || room.has_free_seat()) {
            let headline =
                if room.end().is_some() { RoomMessage::Stopped } else { RoomMessage::Paused };
            caption.headline = Message::Room(headline);
        }
        for (player, &presence) in
            caption.players.iter_mut().zip(room.seats()).filter(|_| room.end().is_none())
        {
            let label = Box::new(player.label.clone());
            player.label = Message::Room(RoomMessage::Player(label, presence));
        }
    }

    /// What keeps the game from going on.
    pub(super) fn room_notice(&self) -> Option<Message> {
        let room = self.room.as_ref()?;
        let play = &self.plays[room.play];
        let who = |&seat: &usize| self.player_in(room, seat);
        let away: Vec<Who> = room.seats_that_are(Presence::Away).iter().map(who).collect();
        let free = room.seats_that_are(Presence::Free);
        let message = match (room.end(), room.vote()) {
            _ if self.play().is_none() && !self.screen.is_replay() => RoomMessage::InChooser,
            (Some(end), _) => RoomMessage::Ended(end.clone()),
            _ if !room.is_connected() => RoomMessage::Disconnected,
            _ if !free.is_empty() && play.has_begun() => {
                RoomMessage::Left(free.iter().map(who).collect())
            }
            _ if !free.is_empty() => RoomMessage::WaitingFor(free.len()),
            (_, Some(vote)) if room.question().is_some() => match vote.proposal {
                Proposal::New if play.is_over() => {
                    RoomMessage::WantsToPlayAgain(who(vote.agreed.first()?))
                }
                proposal => RoomMessage::Asks(who(vote.agreed.first()?), proposal),
            },
            _ if !away.is_empty() => RoomMessage::Away(away),
            (_, Some(vote)) => match vote.declined {
                Some(seat) if seat != room.seat() => RoomMessage::Declined(who(&seat)),
                Some(_) => return None,
                None => RoomMessage::WaitingForAnswer,
            },
            (None, None) => return None,
        };
        Some(Message::Room(message))
    }

    /// As the scoreboard has it.
    fn player_in(&self, room: &Room, seat: usize) -> Who {
        let seats = self.plays[room.play].game().seats();
        seats.get(seat).map_or(Who::Numbered(seat), |_| Who::on_screen(seats, seat))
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
