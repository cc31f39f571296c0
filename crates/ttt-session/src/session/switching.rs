//! Going from one game to another. Whatever is left stays as it is.

use ttt_core::Cell;

use super::Session;
use super::parts::{DeckUse, Screen};
use crate::command::GameId;
use crate::config::Place;
use crate::game::AnySetup;
use crate::games;
use crate::message::Message;
use crate::play::{Play, PlayId};
use crate::refusal::Refusal;
use crate::seat::Seat;

impl Session {
    /// The setup of whatever is on the screen.
    pub(super) fn shown_setup(&self) -> AnySetup {
        match &self.screen {
            Screen::Play(id) => self.plays[*id].game().setup(),
            Screen::Chooser(chooser) => chooser.draft().clone(),
            Screen::Replay(replay) => replay.game().setup(),
        }
    }

    /// The setup for the next play of the game on the screen.
    pub(super) fn chosen_setup(&self) -> AnySetup {
        self.settings.setup(self.shown_game()).cloned().unwrap_or_else(|| self.shown_setup())
    }

    pub(super) fn shown_game(&self) -> GameId {
        self.shown_setup().about().id
    }

    /// Leaves whatever was on the screen, with its search and its deck request.
    pub(super) fn show(&mut self, screen: Screen) {
        if let Some(left) = self.screen.running_play() {
            self.plays[left].point(None);
            if screen.running_play() != Some(left) {
                self.plays[left].put_away();
            }
        }
        if let Some(id) = screen.shown_play() {
            if self.room.as_ref().is_some_and(|room| room.play != id) {
                self.leave_room();
            }
            self.plays[id].show_again();
            self.plays.open(id);
        }
        self.screen = screen;
        self.sheet = None;
        self.focus.request(None);
        self.computer.forget_position(&mut self.effects);
        self.decks.cancel_request();
        // On a large board, play starts in the middle.
        let middle =
            self.coordinate_grid().and_then(|size| size.cell(size.cols() / 2, size.rows() / 2));
        self.keyboard.move_to(middle.unwrap_or(Cell::new(0)));
    }

    pub(super) fn switch_to_next_game(&mut self) -> Result<(), Refusal> {
        let game = self.next_game();
        let setup = self.settings.setup(game).ok_or(Refusal::NotAvailable)?.clone();
        let (about, place) = (setup.about(), self.fixed.place);
        self.keep_first_draft();
        // Scripts count on a switch taking the next seed, so they go back only to a begun game.
        let open =
            self.plays.open_play(game).filter(|play| place != Place::Pipe || play.has_begun());
        match open.map(Play::id) {
            Some(id) => self.show(Screen::Play(id)),
            None if about.starts_with_setup && place.has_screen() => self.open_chooser(setup)?,
            None => self.new_game(setup)?,
        }
        Ok(())
    }

    /// The game after the one that is shown, among those that can be played here.
    fn next_game(&self) -> GameId {
        let games = self.settings.setups().iter().map(|setup| setup.about());
        let playable = games.filter(|game| self.fixed.place.has_screen() || !game.needs_pointer);
        let (ids, shown) = (playable.map(|game| game.id), self.shown_game());
        // Scripts count on going between these two, however many games there are.
        let is_for_scripts = |id| [games::TICTACTOE, games::MEMORY, shown].contains(&id);
        let ids = ids.filter(|&id| self.fixed.place != Place::Pipe || is_for_scripts(id));
        ids.clone().chain(ids).skip_while(|&id| id != shown).nth(1).unwrap_or(shown)
    }

    /// Starts a game as soon as its deck has been read.
    pub(super) fn new_game(&mut self, setup: AnySetup) -> Result<(), Refusal> {
        self.with_deck_of(setup, DeckUse::NewGame)
    }

    /// Starts a game from the deck that is loaded.
    pub(super) fn deal(&mut self, setup: AnySetup) -> Result<(), Refusal> {
        let (seed, last) = (self.plays.next_seed(), self.plays.open_play(setup.about().id));
        let game = setup.new_game(self.decks.loaded(), seed, last.map(Play::game));
        let play = Play::new(self.plays.unused_id(), game.map_err(Refusal::Deal)?, seed);
        let is_for_room = play.game().seats().iter().any(Seat::is_remote);
        if is_for_room {
            play.check_for_room().map_err(Refusal::Unfit)?;
        }
        if self.room_can_take(play.game()) {
            self.deal_in_room(&play);
        } else {
            let id = self.plays.add_opened(play);
            self.plays.seed_from(id);
            if is_for_room { self.open_room(id) } else { self.show(Screen::Play(id)) }
        }
        self.settings.choose(setup);
        Ok(())
    }

    /// The play that is left stays as it is, like any other.
    pub(super) fn restart(&mut self) {
        let Some(play) = self.play() else { return };
        let (game, seed) = (play.game().restarted(), play.seed());
        let again = self.plays.add(game, seed);
        self.show(Screen::Play(again));
    }

    /// Goes on with a saved or kept game, whose setup then holds for the next one too.
    pub(super) fn resume(&mut self, id: PlayId) {
        self.settings.choose(self.plays[id].game().setup());
        self.plays.hold_series(id);
        self.show(Screen::Play(id));
    }

    pub(super) fn resume_next_kept(&mut self) {
        let Some(id) = self.plays.kept_after(self.screen.shown_play()) else { return };
        self.keep_first_draft();
        self.resume(id);
        if self.fixed.place == Place::Pipe {
            // Scripts count on this. A person would be dealt a game that they have seen.
            self.plays.seed_from(id);
        } else if let Some((number, kept @ 2..)) = self.plays.kept_place(id) {
            self.notices.tell(Message::KeptGame { number, kept });
        }
    }
}
