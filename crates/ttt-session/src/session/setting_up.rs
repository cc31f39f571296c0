//! Going into a setup screen and out of it, and waiting for the decks that it needs.

use std::path::{Path, PathBuf};

use super::Session;
use super::parts::{DeckUse, Screen, SetupRequest, SetupScreen};
use crate::command::Command;
use crate::control::Edit;
use crate::deck::{Deck, Listing};
use crate::effect::Effect;
use crate::error::FileError;
use crate::game::AnySetup;
use crate::message::Message;
use crate::refusal::Refusal;
use crate::theme::Theme;

impl Session {
    /// Opens the setup screen as soon as the setup's deck has been read.
    pub(super) fn open_setup(&mut self, setup: AnySetup) -> Result<(), Refusal> {
        self.with_deck_of(setup, DeckUse::OpenSetup)
    }

    pub(super) fn edit_setup(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let Screen::Setup(screen) = &mut self.screen else { return Ok(()) };
        match screen.edit(edit, self.decks.loaded(), self.settings.theme) {
            Some(SetupRequest::OpenDeck { path, then_play }) => {
                self.open_deck(path, DeckUse::Chosen { then_play })?
            }
            Some(SetupRequest::ListFolder(folder)) => self.effects.push(Effect::ListFolder(folder)),
            Some(SetupRequest::Theme(theme)) => self.set_theme(theme),
            Some(SetupRequest::Play) => self.play_draft()?,
            Some(SetupRequest::GoBack(id)) => self.show(Screen::Play(id)),
            None => {}
        }
        Ok(())
    }

    pub(super) fn set_theme(&mut self, theme: Theme) {
        self.settings.theme = theme;
        self.keeping.remember(&self.settings, &mut self.effects);
    }

    /// The setup screen is all that there is of a game before its first play, so a player who
    /// looks at another game must find it as it was.
    pub(super) fn keep_first_draft(&mut self) {
        if let Screen::Setup(screen) = &self.screen
            && self.plays.open_play(screen.draft().about().id).is_none()
        {
            self.settings.choose(screen.draft().clone());
        }
    }

    /// A deck that was dropped on the window opens the setup screen of the game that uses one.
    pub(super) fn drop_deck(&mut self, path: PathBuf) -> Result<(), Refusal> {
        let draft = matches!(self.screen, Screen::Setup(_)).then(|| self.shown_setup());
        let mut setups = draft.iter().chain(self.settings.setups());
        match setups.find(|setup| setup.about().uses_deck()).cloned() {
            Some(setup) if self.offers(Command::Switch(setup.about().id)) => {
                self.open_deck(Some(path), DeckUse::Dropped(setup))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn receive_listing(&mut self, listing: Listing) {
        if let Screen::Setup(screen) = &mut self.screen
            && screen.draft().about().uses_deck()
        {
            screen.browse(listing);
        }
    }

    pub(super) fn receive_deck(
        &mut self,
        path: &Path,
        deck: Result<Deck, FileError>,
    ) -> Result<(), Refusal> {
        let Some(purpose) = self.decks.end_request(path) else { return Ok(()) };
        match (deck, &purpose) {
            (Ok(deck), _) => self.decks.load(deck),
            // A deck that was chosen long ago may be gone, and that must not stop play.
            (Err(error), DeckUse::NewGame(_) | DeckUse::OpenSetup(_)) => {
                self.notices.tell(Message::DeckGone(error));
                self.decks.load(Deck::presidents());
            }
            (Err(error), DeckUse::Dropped(_) | DeckUse::Chosen { .. }) => {
                self.notices.tell(Message::BadDeck(error));
                return Ok(());
            }
        }
        self.use_loaded_deck(purpose)
    }

    /// Reads a setup's deck, unless it has none or that is the one loaded.
    pub(super) fn with_deck_of(
        &mut self,
        setup: AnySetup,
        purpose: fn(AnySetup) -> DeckUse,
    ) -> Result<(), Refusal> {
        if setup.about().uses_deck() && setup.deck_path() != self.decks.loaded().path {
            self.open_deck(setup.deck_path(), purpose(setup))
        } else {
            self.use_loaded_deck(purpose(setup))
        }
    }

    fn open_deck(&mut self, path: Option<PathBuf>, purpose: DeckUse) -> Result<(), Refusal> {
        let Some(path) = path else {
            self.decks.cancel_request();
            self.decks.load(Deck::presidents());
            return self.use_loaded_deck(purpose);
        };
        self.effects.push(self.decks.request(path, purpose));
        Ok(())
    }

    fn use_loaded_deck(&mut self, purpose: DeckUse) -> Result<(), Refusal> {
        let deck = self.decks.loaded();
        match purpose {
            DeckUse::NewGame(setup) => self.deal(setup.with_deck(deck))?,
            DeckUse::OpenSetup(setup) => {
                let setup = setup.with_deck(deck);
                self.settings.choose(setup.clone());
                self.show_setup(setup);
            }
            DeckUse::Dropped(setup) => self.show_setup(setup.with_deck(deck)),
            DeckUse::Chosen { then_play } => {
                if let Screen::Setup(screen) = &mut self.screen {
                    screen.use_deck(deck);
                }
                if then_play {
                    self.play_draft()?;
                }
            }
        }
        Ok(())
    }

    /// From one setup screen to another, Cancel still leads back to the play.
    fn show_setup(&mut self, draft: AnySetup) {
        let behind = match &self.screen {
            Screen::Setup(setup) => setup.behind(),
            _ => self.play().map(|play| (play.id(), play.game_id())),
        };
        self.show(Screen::Setup(SetupScreen::new(draft, behind)));
    }

    /// With nothing changed but the theme, Play goes on with the game that is under way.
    fn play_draft(&mut self) -> Result<(), Refusal> {
        let (draft, game) = (self.shown_setup(), self.shown_game());
        let is_unchanged = self.settings.setup(game) == Some(&draft);
        match self.plays.open_play(game) {
            Some(play) if is_unchanged && play.has_begun() && !play.is_over() => {
                self.show(Screen::Play(play.id()))
            }
            _ => self.deal(draft)?,
        }
        self.keeping.remember(&self.settings, &mut self.effects);
        Ok(())
    }
}
