//! Going into the chooser and out of it, and waiting for the decks that it needs.

use std::path::{Path, PathBuf};

use super::Session;
use super::parts::{Chooser, ChooserRequest, DeckUse, Screen, numbers};
use crate::command::{Command, GameId, PresetId};
use crate::config::Place;
use crate::control::{ControlId, Edit, Gesture};
use crate::deck::{Deck, DeckSource};
use crate::error::FileError;
use crate::game::AnySetup;
use crate::message::Message;
use crate::play::PlayId;
use crate::refusal::Refusal;
use crate::view::{Control, Kind};

impl Session {
    /// Opens the chooser as soon as the setup's deck has been read.
    pub(super) fn open_chooser(&mut self, setup: AnySetup) -> Result<(), Refusal> {
        self.with_deck_of(setup, DeckUse::OpenChooser)
    }

    pub(super) fn edit_chooser(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let Screen::Chooser(chooser) = &mut self.screen else { return Ok(()) };
        for request in chooser.edit(edit, self.decks.loaded()) {
            match request {
                ChooserRequest::OpenDeck { source, then_play } => {
                    self.open_deck(source, DeckUse::Chosen { then_play })?
                }
                ChooserRequest::Browse(purpose) => self.ask_for_file(purpose),
                ChooserRequest::ShowPreset(preset) => self.show_preset(preset)?,
                ChooserRequest::Focus(control) => self.focus.request(Some(control)),
                ChooserRequest::Tell(message) => self.notices.tell(message),
                ChooserRequest::Play => self.play_draft()?,
                ChooserRequest::GoBack(id) => self.show(Screen::Play(id)),
            }
        }
        Ok(())
    }

    /// Types a letter in the first empty line for a name, if there is one, and goes to that line.
    pub(super) fn start_name(&mut self, letter: char) -> Result<(), Refusal> {
        let is_free = |control: &&Control| matches!((control.id, &control.kind), (ControlId::PlayerName(_), Kind::Text { value, .. }) if value.is_empty());
        let line = self.view().form.and_then(|form| Some(form.controls().find(is_free)?.id));
        let Some(line) = line else { return Ok(()) };
        self.focus.request(Some(line));
        self.edit_chooser(&line.type_in(letter.into()))
    }

    /// Whether an edit says no more than that a number has been typed to its end.
    pub(super) fn only_ends_typing(&self, edit: &Edit) -> bool {
        edit.gesture == Gesture::Press
            && numbers::amount(&self.shown_setup(), edit.control, self.decks.loaded()).is_some()
    }

    fn show_preset(&mut self, preset: PresetId) -> Result<(), Refusal> {
        let Screen::Chooser(chooser) = &self.screen else { return Ok(()) };
        let setup = chooser.draft_of(preset).cloned().or_else(|| self.first_draft(preset.game));
        let setup = setup.ok_or(Refusal::NotAvailable)?.with_preset(preset.word);
        self.with_deck_of(setup, DeckUse::ShowDraft)
    }

    /// A host who looks at another game means it for the room.
    fn first_draft(&self, game: GameId) -> Option<AnySetup> {
        let (setup, friends) = (self.settings.setup(game)?, ControlId::AgainstFriends.press());
        let for_room = self.hosted_room().and_then(|_| setup.edited(&friends, self.decks.loaded()));
        Some(for_room.unwrap_or(setup.clone()))
    }

    /// The chooser is all that there is of a game before its first play, so a player who
    /// looks at another game must find it as it was.
    pub(super) fn keep_first_draft(&mut self) {
        if let Screen::Chooser(screen) = &self.screen
            && self.plays.open_play(screen.draft().about().id).is_none()
        {
            self.settings.choose(screen.draft().clone());
        }
    }

    /// A deck that was dropped on the window opens the chooser at the game that uses one.
    pub(super) fn drop_deck(&mut self, path: PathBuf) -> Result<(), Refusal> {
        let draft = matches!(self.screen, Screen::Chooser(_)).then(|| self.shown_setup());
        let mut setups = draft.iter().chain(self.settings.setups());
        match setups.find(|setup| setup.about().uses_deck()).cloned() {
            Some(setup) if self.offers(Command::NextGame) => {
                self.open_deck(DeckSource::File(path), DeckUse::Dropped(setup))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn receive_deck(
        &mut self,
        path: &Path,
        deck: Result<Deck, FileError>,
    ) -> Result<(), Refusal> {
        let Some(purpose) = self.decks.end_request(path) else { return Ok(()) };
        match (deck, &purpose) {
            (Ok(deck), DeckUse::Dropped(_) | DeckUse::Chosen { .. }) => self.load_chosen_deck(deck),
            (Ok(deck), _) => self.decks.load(deck),
            // A deck that was chosen long ago may be gone, and that must not stop play.
            (Err(error), DeckUse::NewGame(_) | DeckUse::OpenChooser(_) | DeckUse::ShowDraft(_)) => {
                self.notices.tell(Message::DeckGone(error));
                self.decks.load(Deck::default());
            }
            (Err(error), DeckUse::Dropped(_) | DeckUse::Chosen { .. }) => {
                self.notices.tell(Message::BadFile(error));
                return Ok(());
            }
        }
        self.use_loaded_deck(purpose)
    }

    /// What a deck lacks is told when the player has just named it, and not at each later game.
    pub(super) fn load_chosen_deck(&mut self, deck: Deck) {
        // A script reads only what it always has.
        if let Some(left_out) = deck.left_out().filter(|_| self.fixed.place != Place::Pipe) {
            self.notices.tell(Message::LeftOut(left_out.clone()));
        }
        self.decks.load(deck);
    }

    /// Reads a setup's deck, unless it has none or that is the one loaded.
    pub(super) fn with_deck_of(
        &mut self,
        setup: AnySetup,
        purpose: fn(AnySetup) -> DeckUse,
    ) -> Result<(), Refusal> {
        if setup.about().uses_deck() && setup.deck() != self.decks.loaded().source {
            self.open_deck(setup.deck(), purpose(setup))
        } else {
            self.use_loaded_deck(purpose(setup))
        }
    }

    pub(super) fn open_deck(
        &mut self,
        source: DeckSource,
        purpose: DeckUse,
    ) -> Result<(), Refusal> {
        match source {
            DeckSource::BuiltIn(deck) => {
                self.decks.cancel_request();
                self.decks.load(deck.deck());
                return self.use_loaded_deck(purpose);
            }
            DeckSource::File(path) => self.effects.push(self.decks.request(path, purpose)),
        }
        Ok(())
    }

    /// The setup with the deck that is loaded. If its board has to shrink, a screen says so.
    pub(super) fn fit_to_deck(&mut self, setup: &AnySetup) -> AnySetup {
        let deck = self.decks.loaded();
        let fitted = setup.with_deck(deck);
        if self.fixed.place.has_screen()
            && let Some(message) = numbers::adjusted(&numbers::of(setup, deck), &fitted, deck)
        {
            self.notices.tell(message);
        }
        fitted
    }

    fn use_loaded_deck(&mut self, purpose: DeckUse) -> Result<(), Refusal> {
        let setup = self.fit_to_deck(&match &purpose {
            DeckUse::NewGame(setup)
            | DeckUse::OpenChooser(setup)
            | DeckUse::ShowDraft(setup)
            | DeckUse::Dropped(setup) => setup.clone(),
            DeckUse::Chosen { .. } => self.shown_setup(),
        });
        match purpose {
            DeckUse::NewGame(_) => return self.deal(setup),
            DeckUse::OpenChooser(_) => self.settings.choose(setup.clone()),
            _ => {}
        }
        self.show_draft(setup);
        if let DeckUse::Chosen { then_play: true } = purpose { self.play_draft() } else { Ok(()) }
    }

    fn show_draft(&mut self, draft: AnySetup) {
        self.show_sheet(None);
        match &mut self.screen {
            Screen::Chooser(chooser) => chooser.show(draft),
            screen => {
                let behind = screen.play_to_return_to();
                self.show(Screen::Chooser(Chooser::new(draft, behind)));
            }
        }
    }

    fn play_draft(&mut self) -> Result<(), Refusal> {
        match self.play_to_go_on_with() {
            Some(id) => self.show(Screen::Play(id)),
            None => self.deal(self.shown_setup())?,
        }
        self.keeping.remember(&self.settings, &mut self.effects);
        Ok(())
    }

    /// With nothing changed, Play goes on with the game that is under way.
    fn play_to_go_on_with(&self) -> Option<PlayId> {
        let (draft, game) = (self.shown_setup(), self.shown_game());
        let play = self.plays.open_play(game)?;
        let is_unchanged = self.settings.setup(game) == Some(&draft);
        // In a room, the next game of the series needs everyone's agreement.
        let is_hosted = self.hosted_room().is_some_and(|room| room.play == play.id());
        let is_under_way = play.has_begun() && !play.is_over();
        (is_unchanged && (is_under_way || is_hosted)).then_some(play.id())
    }

    /// Whether Play would leave the host and the guests together.
    pub(super) fn draft_stays_in_room(&self) -> bool {
        let Some(room) = self.hosted_room() else { return false };
        match self.play_to_go_on_with() {
            Some(id) => id == room.play,
            None => (self.shown_setup().new_game(self.decks.loaded(), 0, None))
                .is_ok_and(|game| self.room_can_take(&*game)),
        }
    }
}
