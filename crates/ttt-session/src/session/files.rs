//! Asking the player for a file, and then opening it or saving in it.

use std::path::{Path, PathBuf};

use super::Session;
use super::parts::{Browser, BrowserChoice, DeckUse, Screen, Sheet};
use crate::command::Command;
use crate::control::Edit;
use crate::deck::DeckSource;
use crate::effect::{Change, Effect};
use crate::error::{Fault, FileError};
use crate::files::{FileChoice, FileRequest, FileUse, Listing, SAVE_EXTENSION};
use crate::message::Message;
use crate::play::Play;
use crate::refusal::Refusal;

impl Session {
    pub(super) fn ask_for_file(&mut self, purpose: FileUse) {
        if purpose == FileUse::SaveGame {
            self.to_save = self.play().and_then(|play| Some((play.id(), play.to_json()?)));
        }
        let (title, name) =
            (self.language.text(Message::FileTitle(purpose)), self.name_to_offer(purpose));
        self.effects.push(Effect::ChooseFile(FileRequest { purpose, title, name }));
    }

    pub(super) fn receive_file(
        &mut self,
        purpose: FileUse,
        choice: FileChoice,
    ) -> Result<(), Refusal> {
        match choice {
            _ if !self.wants_file(purpose) => {}
            FileChoice::Chosen(path) => self.use_file(purpose, path)?,
            FileChoice::Cancelled => {}
            FileChoice::NoDialog => {
                let is_deck = matches!(purpose, FileUse::DeckFolder | FileUse::DeckList);
                let deck = self.decks.loaded().source.path().filter(|_| is_deck);
                let folder = deck.and_then(Path::parent).map(Path::to_owned);
                self.effects.push(Effect::ListFolder(purpose, folder));
            }
        }
        Ok(())
    }

    pub(super) fn receive_listing(&mut self, purpose: FileUse, listing: Listing) {
        let typed = match &self.sheet {
            _ if !self.wants_file(purpose) => return,
            Some(Sheet::Browser(browser)) => browser.typed.clone(),
            _ => String::new(),
        };
        let offered = self.name_to_offer(purpose);
        self.show_sheet(Some(Sheet::Browser(Browser { purpose, listing, typed, offered })));
    }

    pub(super) fn edit_browser(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let Some(Sheet::Browser(browser)) = &mut self.sheet else { return Ok(()) };
        let purpose = browser.purpose;
        match browser.choice(edit) {
            Some(BrowserChoice::LookInto(folder)) => {
                self.effects.push(Effect::ListFolder(purpose, Some(folder)))
            }
            Some(BrowserChoice::Use(path)) => self.use_file(purpose, path)?,
            Some(BrowserChoice::Type(typed)) => browser.typed = typed,
            None => {}
        }
        Ok(())
    }

    pub(super) fn receive_save(&mut self, path: &Path, bytes: Result<Vec<u8>, FileError>) {
        let read = |bytes: Vec<u8>| match Play::from_json(
            self.plays.unused_id(),
            &bytes,
            self.settings.setups(),
        ) {
            // A tier has no menu, so there would be no way back from it.
            Ok(play) if play.progress().is_exercise => Err(Fault::SaveOfExercise.in_file(path)),
            read => read.map_err(|fault| fault.in_file(path)),
        };
        match bytes.and_then(read) {
            Ok(play) => {
                let id = self.plays.same_as(&play).unwrap_or_else(|| self.plays.add_opened(play));
                self.resume(id);
            }
            Err(error) => self.notices.tell(Message::BadFile(error)),
        }
    }

    /// A dialog leaves the window in use, so the player may have gone on to something else.
    fn wants_file(&self, purpose: FileUse) -> bool {
        match (purpose, &self.screen) {
            (FileUse::OpenGame, _) => self.offers(Command::Open),
            (FileUse::SaveGame, _) => self.to_save.is_some(),
            (_, Screen::Chooser(chooser)) => chooser.draft().about().uses_deck(),
            _ => false,
        }
    }

    fn name_to_offer(&self, purpose: FileUse) -> String {
        let name = format!("{}.{SAVE_EXTENSION}", self.shown_setup().preset().word);
        if purpose == FileUse::SaveGame { name } else { String::new() }
    }

    fn use_file(&mut self, purpose: FileUse, mut path: PathBuf) -> Result<(), Refusal> {
        match purpose {
            FileUse::OpenGame => self.effects.push(Effect::OpenSave(path)),
            FileUse::SaveGame => {
                let (id, json) = self.to_save.take().ok_or(Refusal::NotAvailable)?;
                // Open lists only files that have it.
                if path.extension().is_none_or(|end| !end.eq_ignore_ascii_case(SAVE_EXTENSION)) {
                    path.add_extension(SAVE_EXTENSION);
                }
                self.effects.push(Effect::Store(Change::SaveCopy(id, path, json)));
                self.show_sheet(None);
            }
            FileUse::DeckFolder | FileUse::DeckList => {
                self.open_deck(DeckSource::File(path), DeckUse::Chosen { then_play: false })?
            }
        }
        Ok(())
    }
}
