//! What there is to see of a room: its buttons, its notice and its players.

use super::Session;
use super::parts::Room;
use crate::command::Command;
use crate::config::Place;
use crate::message::{Message, RoomMessage};
use crate::room::{Presence, Proposal};
use crate::seat::Who;
use crate::view::{Caption, Phase, RoomView};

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
        let is_choosing = self.play().is_none() && !self.screen.is_replay();
        let message = match (room.end(), room.vote()) {
            _ if is_choosing && self.draft_stays_in_room() => return None,
            _ if is_choosing => RoomMessage::InChooser,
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

    /// What the chooser says that playing a friend's device will do. `None` where that cannot be.
    pub(super) fn friend_note(&self) -> Option<RoomMessage> {
        self.fixed.has_rooms.then(|| match self.draft_stays_in_room() {
            true => RoomMessage::WillStay,
            false => RoomMessage::WillOpen { is_served_here: self.fixed.place != Place::Page },
        })
    }

    /// As the scoreboard has it.
    pub(super) fn player_in(&self, room: &Room, seat: usize) -> Who {
        let seats = self.plays[room.play].game().seats();
        seats.get(seat).map_or(Who::Numbered(seat), |_| Who::on_screen(seats, seat))
    }
}
