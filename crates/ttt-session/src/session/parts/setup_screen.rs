//! A setup screen that is open: its draft of the setup, and what each control does.

use std::path::{Path, PathBuf};

use super::{browser, form};
use crate::command::GameId;
use crate::control::{ControlId, Edit, Gesture};
use crate::deck::{Deck, Listing};
use crate::game::{AnySetup, SetupControl, SetupRow};
use crate::message::Message;
use crate::play::PlayId;
use crate::theme::Theme;
use crate::view::Form;

const MAX_PATH: usize = 4096;

pub(crate) struct SetupScreen {
    /// It counts only once the player has pressed Play.
    draft: AnySetup,
    /// The play that Cancel goes back to, and which game it is of.
    behind: Option<(PlayId, GameId)>,
    /// The deck's path as far as it has been typed.
    deck_text: String,
    /// The folder that is shown in place of the form, while the player looks for a deck.
    browsing: Option<Listing>,
}

/// What an edit asks of the session.
pub(crate) enum SetupRequest {
    /// Read a deck, or with no path take the built-in one.
    OpenDeck {
        path: Option<PathBuf>,
        then_play: bool,
    },
    ListFolder(Option<PathBuf>),
    Theme(Theme),
    Play,
    GoBack(PlayId),
}

/// What an edit does.
enum Outcome {
    Draft(AnySetup),
    DeckText(String),
    StopBrowsing,
    Request(SetupRequest),
}

impl SetupScreen {
    pub(crate) fn new(draft: AnySetup, behind: Option<(PlayId, GameId)>) -> Self {
        Self { deck_text: deck_text(&draft), draft, behind, browsing: None }
    }

    pub(crate) fn draft(&self) -> &AnySetup {
        &self.draft
    }

    pub(crate) fn behind(&self) -> Option<(PlayId, GameId)> {
        self.behind
    }

    pub(crate) fn use_deck(&mut self, deck: &Deck) {
        *self = Self::new(self.draft.with_deck(deck), self.behind);
    }

    pub(crate) fn browse(&mut self, listing: Listing) {
        self.browsing = Some(listing);
    }

    pub(crate) fn edit(&mut self, edit: &Edit, deck: &Deck, theme: Theme) -> Option<SetupRequest> {
        match self.outcome(edit, deck, theme)? {
            Outcome::Draft(draft) => self.draft = draft,
            Outcome::DeckText(text) => self.deck_text = text,
            Outcome::StopBrowsing => self.browsing = None,
            Outcome::Request(request) => return Some(request),
        }
        None
    }

    pub(crate) fn form(&self, deck: &Deck, theme: Theme) -> Form {
        let is_usable = |edit: &Edit| self.outcome(edit, deck, theme).is_some();
        if let Some(listing) = &self.browsing {
            return browser::form(listing, &is_usable);
        }
        let mut rows = self.draft.rows();
        rows.extend(self.draft.about().uses_deck().then(|| self.deck_row(deck)));
        rows.push(SetupRow::stepper(ControlId::Theme, Message::Theme(theme)));
        let cancel = self.behind.map(|_| ControlId::Cancel);
        rows.push(SetupRow::buttons([ControlId::Play].into_iter().chain(cancel)));
        form::build(Message::SetupTitle(Box::new(self.draft.name())), rows, &is_usable)
    }

    fn deck_row(&self, deck: &Deck) -> SetupRow {
        let path = self.deck_text.clone();
        let controls = vec![
            SetupControl::Text(ControlId::DeckPath, path, Message::DeckPlaceholder),
            SetupControl::Button(ControlId::Browse),
            SetupControl::Button(ControlId::Presidents),
        ];
        SetupRow { label: Some(Message::DeckOf(deck.entries.len())), controls }
    }

    /// `None` if the control is at its limit, or is not on this screen.
    fn outcome(&self, edit: &Edit, deck: &Deck, theme: Theme) -> Option<Outcome> {
        use SetupRequest::{GoBack, ListFolder, OpenDeck, Play};
        if let Some(listing) = &self.browsing {
            return match edit.control {
                ControlId::Cancel => Some(Outcome::StopBrowsing),
                control => Some(Outcome::Request(match browser::choice(listing, control)? {
                    browser::Choice::LookInto(folder) => ListFolder(Some(folder)),
                    browser::Choice::Deck(path) => OpenDeck { path: Some(path), then_play: false },
                })),
            };
        }
        let has_deck = self.draft.about().uses_deck();
        let request = match (edit.control, &edit.gesture) {
            (ControlId::Theme, Gesture::Step(step)) => {
                SetupRequest::Theme(step.in_list(&Theme::ALL, theme)?)
            }
            (ControlId::Play, _) if self.deck_text == deck_text(&self.draft) => Play,
            (ControlId::Play, _) => OpenDeck { path: self.typed_path(), then_play: true },
            (ControlId::Cancel, _) => GoBack(self.behind?.0),
            (ControlId::DeckPath, Gesture::Type(text)) if has_deck => {
                return Some(Outcome::DeckText(text.chars().take(MAX_PATH).collect()));
            }
            (ControlId::DeckPath, Gesture::Press) if has_deck => {
                OpenDeck { path: self.typed_path(), then_play: false }
            }
            (ControlId::Browse, _) if has_deck => {
                ListFolder(deck.path.as_deref().and_then(Path::parent).map(Path::to_owned))
            }
            (ControlId::Presidents, _) if !self.deck_text.is_empty() => {
                OpenDeck { path: None, then_play: false }
            }
            _ => return self.draft.edited(edit, deck).map(Outcome::Draft),
        };
        Some(Outcome::Request(request))
    }

    fn typed_path(&self) -> Option<PathBuf> {
        // File managers paste a path in quotes.
        let typed = ttt_text::trim(&self.deck_text).trim_matches(['"', '\'']);
        (!typed.is_empty()).then(|| typed.into())
    }
}

fn deck_text(setup: &AnySetup) -> String {
    setup.deck_path().map(|path| path.display().to_string()).unwrap_or_default()
}
