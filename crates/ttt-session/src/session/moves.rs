//! Moves by people and by the computer, and what follows each.

use ttt_core::catch::Point;

use super::Session;
use crate::effect::Effect;
use crate::event::Event;
use crate::game::Action;
use crate::message::Message;
use crate::play::PlayId;
use crate::refusal::Refusal;
use crate::search::{Answer, Question, SearchId};
use crate::seat::Seat;

impl Session {
    /// A person's move, undo or redo.
    pub(super) fn make_move(&mut self, action: Action) -> Result<(), Refusal> {
        let Some(id) = self.screen.shown_play() else { return Ok(()) };
        match action {
            _ if self.room.is_none() => {}
            Action::Choose(cell) => return self.ask_to_move(cell),
            _ => return Err(Refusal::NotAvailable),
        }
        let events = self.plays[id].act_for_person(action)?;
        self.keeping.remember(&self.settings, &mut self.effects);
        self.position_changed(id, events, true);
        Ok(())
    }

    /// A press that is refused changes nothing, not even the words on the screen.
    pub(super) fn press(&mut self, action: Action) {
        let _ = self.make_move(action);
    }

    pub(super) fn point(&mut self, at: Option<Point>) {
        if let Some(id) = self.screen.shown_play() {
            self.plays[id].point(at);
        }
    }

    /// Puts another player in a seat of the game on the screen, and of those that follow it.
    /// A result stays with those who played, so after one another kind of player starts a new game.
    pub(super) fn reseat(&mut self, index: usize, seat: Seat) -> Result<(), Refusal> {
        let Some(id) = self.screen.shown_play() else { return Ok(()) };
        let game = self.plays[id].game();
        if self.plays[id].is_over() && game.seats()[index].level() != seat.level() {
            let mut next = game.restarted();
            next.reseat(index, seat);
            return self.new_game(next.setup());
        }
        self.plays[id].reseat(index, seat);
        let setup = self.plays[id].game().setup();
        self.change_settings(|settings| settings.choose(setup));
        self.computer.forget_position(&mut self.effects);
        self.keeping.save(&self.plays[id], self.plays.recent().contains(&id), &mut self.effects);
        Ok(())
    }

    pub(super) fn make_computer_move(&mut self) {
        if let Some(id) = self.screen.shown_play()
            && let Some(events) = self.computer.make_move(&mut self.plays[id])
        {
            self.position_changed(id, events, false);
        }
    }

    pub(super) fn ask_what_is_needed(&mut self) {
        if let Some(question) = self
            .play()
            .filter(|_| self.room.is_none())
            .and_then(|play| self.computer.next_question(play))
        {
            self.ask(question);
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        if let Some(id) = self.screen.shown_play()
            && let Some(answer) =
                self.computer.ask(question, &mut self.plays[id], &mut self.effects)
        {
            self.take_answer(answer);
        }
    }

    pub(super) fn receive_search(&mut self, id: SearchId, answer: Option<Answer>) {
        if let Some(answer) = self.computer.end_search(id, answer) {
            self.take_answer(answer);
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Hint(ref advice) => self.keyboard.move_to(advice.cell),
            Answer::Analysis(ref values) if values.is_empty() => {
                self.notices.tell(Message::NothingProved)
            }
            _ => {}
        }
        if let Some(mistakes) = self.computer.remember(answer) {
            self.receive_review(mistakes);
        }
    }

    fn position_changed(&mut self, id: PlayId, events: Vec<Event>, by_person: bool) {
        self.effects.extend(events.into_iter().map(Effect::Event));
        self.computer.forget_position(&mut self.effects);
        self.keep(id, by_person);
    }

    pub(super) fn keep(&mut self, id: PlayId, by_person: bool) {
        let effects = &mut self.effects;
        let no_longer_kept = self.plays.update_kept(id, by_person);
        self.keeping.save(&self.plays[id], self.plays.recent().contains(&id), effects);
        self.keeping.forget(no_longer_kept, effects);
        self.enter_record(id);
    }

    pub(super) fn enter_record(&mut self, id: PlayId) {
        if let Some(news) = self.keeping.record(&self.plays[id], &mut self.effects) {
            self.notices.tell(news);
        }
    }
}
