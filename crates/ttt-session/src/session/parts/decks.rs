//! The deck that was read last, and the one that is being read.

use std::path::{Path, PathBuf};

use crate::deck::Deck;
use crate::effect::Effect;
use crate::game::AnySetup;

pub(crate) struct Decks {
    loaded: Deck,
    awaited: Option<(PathBuf, DeckUse)>,
}

/// What a deck is being read for.
pub(crate) enum DeckUse {
    /// To start a game with a setup that names it.
    NewGame(AnySetup),
    /// To open the chooser with a setup that names it.
    OpenChooser(AnySetup),
    /// To show such a setup in the chooser that is open.
    ShowDraft(AnySetup),
    /// It was dropped on the window, and opens the chooser with this setup.
    Dropped(AnySetup),
    /// It was chosen in the chooser.
    Chosen { then_play: bool },
}

impl Decks {
    pub(crate) fn new(loaded: Deck) -> Self {
        Self { loaded, awaited: None }
    }

    pub(crate) fn loaded(&self) -> &Deck {
        &self.loaded
    }

    pub(crate) fn load(&mut self, deck: Deck) {
        self.loaded = deck;
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    pub(crate) fn request(&mut self, path: PathBuf, purpose: DeckUse) -> Effect {
        self.awaited = Some((path.clone(), purpose));
        Effect::OpenDeck(path)
    }

    /// What the deck at a path is for, if it is still wanted.
    pub(crate) fn end_request(&mut self, path: &Path) -> Option<DeckUse> {
        self.awaited.take_if(|(awaited, _)| awaited == path).map(|(_, purpose)| purpose)
    }

    pub(crate) fn cancel_request(&mut self) {
        self.awaited = None;
    }
}
