//! Going into a room and out of it, and following what it says.

use super::Session;
use super::parts::{Chooser, Room, Screen, Sheet};
use crate::config::Place;
use crate::effect::Effect;
use crate::game::Action;
use crate::message::{Message, RoomMessage};
use crate::play::{Play, PlayId};
use crate::refusal::Refusal;
use crate::room::{HOST, Proposal, RoomEffect, RoomEnd, RoomNews, SentGame, Update};

impl Session {
    /// Shows a play, and opens a room for it in which this player has the first seat.
    pub(super) fn open_room(&mut self, id: PlayId) {
        self.show(Screen::Play(id));
        self.plays[id].sit_in(Some(HOST));
        self.effects.push(Effect::Room(RoomEffect::Open(SentGame::whole(&self.plays[id]))));
        self.room.insert(Room::new(id, true)).allow_files_of(&self.plays[id]);
        if self.fixed.place.has_screen() {
            self.show_sheet(Some(Sheet::Room));
        }
    }

    /// Shows a room in which the platform has taken a seat.
    pub(super) fn enter_room(&mut self, update: Box<Update>) -> Result<(), RoomEnd> {
        let is_host = update.state.seat == HOST;
        let play = self.mirror(&update, self.plays.unused_id(), is_host)?;
        if is_host {
            self.settings.choose(play.game().setup());
        }
        let kept = self.plays.earlier_state_of(&play).filter(|_| is_host);
        // A page has no files but those that it was given for decks.
        let own =
            kept.map(|id| &self.plays[id]).or((self.fixed.place == Place::Page).then_some(&play));
        let mut room = Room::new(kept.unwrap_or(play.id()), is_host);
        own.into_iter().for_each(|own| room.allow_files_of(own));
        if kept.is_none() {
            self.plays.add_opened(play);
        }
        self.follow_hosts_seed(room.play, is_host);
        self.show(Screen::Play(room.play));
        self.room = Some(room);
        self.sheet = is_host.then_some(Sheet::Room).filter(|_| self.fixed.place.has_screen());
        self.follow(update)
    }

    pub(super) fn leave_room(&mut self) {
        let Some(room) = self.room.take() else { return };
        self.effects.push(Effect::Room(RoomEffect::Leave));
        if room.is_host() {
            self.settings.choose(self.plays[room.play].game().setup());
        }
        self.settings.bring_everyone_here();
        self.retire(room.play, room.is_host());
    }

    /// The host's play goes on as one between people here. A guest's is no game to go on with.
    fn retire(&mut self, id: PlayId, is_host: bool) {
        if is_host { self.plays[id].sit_in(None) } else { self.plays.close(id) }
    }

    /// A guest's play has no seed, so the deals that followed from it would be known to all.
    fn follow_hosts_seed(&mut self, id: PlayId, is_host: bool) {
        if is_host {
            self.plays.seed_from(id);
        }
    }

    pub(super) fn leave_room_by_choice(&mut self) -> Result<(), Refusal> {
        let is_guest = self.room.as_ref().is_some_and(|room| !room.is_host());
        self.leave_room();
        if !is_guest {
            return Ok(());
        }
        let setup = self.chosen_setup();
        self.show(Screen::Chooser(Chooser::new(setup.clone(), None)));
        self.open_chooser(setup)
    }

    pub(super) fn receive_news(&mut self, news: RoomNews) -> Result<(), Refusal> {
        let Some(room) = self.room.as_mut().filter(|room| room.end().is_none()) else {
            return Ok(());
        };
        match news {
            RoomNews::Disconnected => room.disconnect(),
            RoomNews::Ended(end) => self.end_room(end),
            RoomNews::Update(update) => match self.follow(update) {
                Ok(()) => return self.answer_room(),
                Err(end) => self.end_room(end),
            },
        }
        Ok(())
    }

    fn end_room(&mut self, end: RoomEnd) {
        self.sheet.take_if(|sheet| matches!(sheet, Sheet::Room));
        match &mut self.room {
            Some(room) if room.is_host() && self.fixed.place.has_screen() => {
                self.notices.tell(Message::Room(RoomMessage::Ended(end)));
                self.leave_room();
            }
            Some(room) => room.finish(end),
            None => {}
        }
    }

    fn mirror(&self, update: &Update, id: PlayId, is_host: bool) -> Result<Play, RoomEnd> {
        let (state, games) = (&update.state, self.settings.setups());
        let play = match is_host {
            true => state.game.to_play(id, games),
            false => state.game.to_guest_play(id, games, &update.pictures),
        };
        let mut play = play.map_err(|_| RoomEnd::Malformed)?;
        let seats = play.game().seats().len();
        if play.check_for_room().is_err() || state.seats.len() != seats || state.seat >= seats {
            return Err(RoomEnd::Malformed);
        }
        play.sit_in(Some(state.seat));
        Ok(play)
    }

    fn follow(&mut self, update: Box<Update>) -> Result<(), RoomEnd> {
        let Some(room) = &self.room else { return Ok(()) };
        let (state, is_host, had_free_seat) = (&update.state, room.is_host(), room.has_free_seat());
        let before = room.latest().map(|update| &update.state);
        let is_new_deal = before.is_some_and(|before| before.deal != state.deal);
        let id = if is_new_deal { self.plays.unused_id() } else { room.play };
        let mut play = self.mirror(&update, id, is_host)?;
        if is_host && !room.allows_files_of(&play) {
            return Err(RoomEnd::Malformed);
        }

        if is_host && (before.is_none() || is_new_deal) {
            let send = RoomEffect::SendPictures(state.deal, play.game().pictures());
            self.effects.push(Effect::Room(send));
        }
        if let Some(refusal) =
            state.refused.filter(|_| before.is_some_and(|it| it.handled != state.handled))
        {
            self.notices.tell(Message::Refused(Refusal::Room(refusal)));
        }
        let old = self.plays.get(id).filter(|_| !is_new_deal);
        let events = old.map(|old| play.events_since(old)).unwrap_or_default();
        let needs_keeping = is_host && old.is_none_or(|old| old.to_json() != play.to_json());
        if old.is_some_and(Play::has_begun) {
            play.count_as_begun();
        }
        self.plays.add_opened(play);

        let Some(room) = &mut self.room else { return Ok(()) };
        room.update(update);
        let left = std::mem::replace(&mut room.play, id);
        // Letters that were meant for the name would be taken for commands.
        if had_free_seat && !room.has_free_seat() && room.typed_name.is_none() {
            self.sheet.take_if(|sheet| matches!(sheet, Sheet::Room));
        }
        if is_new_deal {
            self.retire(left, is_host);
            self.follow_hosts_seed(id, is_host);
            self.show(Screen::Play(id));
        }
        self.effects.extend(events.into_iter().map(Effect::Event));
        if needs_keeping && self.plays[id].has_begun() {
            self.keep(id, true);
        }
        Ok(())
    }

    /// Does what was waiting for the room to answer.
    fn answer_room(&mut self) -> Result<(), Refusal> {
        let Some(room) = self.room.as_mut().filter(|room| !room.awaits_answer()) else {
            return Ok(());
        };
        let seats = room.seats().len();
        let wants_deal = room
            .vote()
            .is_some_and(|vote| vote.proposal == Proposal::New && vote.is_carried(seats));
        let was_refused = room.latest().is_some_and(|update| update.state.refused.is_some());
        let next_move = room.next_move.take().filter(|&(_, version)| version == room.version());
        if let Some((cell, _)) = next_move {
            self.press(Action::Choose(cell));
        } else if wants_deal && room.is_host() && !was_refused && !self.decks.is_waiting() {
            let setup = self.plays[room.play].game().setup();
            return self.new_game(setup);
        }
        Ok(())
    }
}
