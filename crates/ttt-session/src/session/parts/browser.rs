//! Choosing a file by walking through folders, where the system has no dialog for it.

use std::path::{Path, PathBuf};

use super::form::FormPlan;
use crate::control::{ControlId, Edit, Gesture};
use crate::files::{self, FileUse, Listing, MAX_PATH};
use crate::game::{FormControl, FormRow};
use crate::message::Message;
use crate::view::Shape;

const MOST_SHOWN: usize = 500;
const LABEL_WIDTH: usize = 48;

pub(crate) struct Browser {
    pub(crate) purpose: FileUse,
    pub(crate) listing: Listing,
    /// A saved game's name or path, as far as it has been typed.
    pub(crate) typed: String,
    /// The name to use if none is typed, which may be none.
    pub(crate) offered: String,
}

/// What one of the browser's controls stands for.
pub(crate) enum BrowserChoice {
    LookInto(PathBuf),
    Use(PathBuf),
    Type(String),
}

impl Browser {
    pub(crate) fn choice(&self, edit: &Edit) -> Option<BrowserChoice> {
        let Listing { folder, folders, .. } = &self.listing;
        Some(match (edit.control, &edit.gesture) {
            (ControlId::ParentFolder, _) => BrowserChoice::LookInto(folder.parent()?.to_owned()),
            (ControlId::UseFolder, _) => BrowserChoice::Use(folder.clone()),
            (ControlId::FolderEntry(index), _) => match index.checked_sub(folders.len()) {
                None => BrowserChoice::LookInto(folders[index].clone()),
                Some(index) => BrowserChoice::Use(self.files().get(index)?.clone()),
            },
            (ControlId::FileName, Gesture::Type(text)) => {
                BrowserChoice::Type(text.chars().take(MAX_PATH).collect())
            }
            (ControlId::FileName | ControlId::OpenFile | ControlId::SaveFile, _) => {
                let path = files::typed_path(&self.typed).or(files::typed_path(&self.offered))?;
                BrowserChoice::Use(if path.starts_with("~") { path } else { folder.join(path) })
            }
            _ => return None,
        })
    }

    pub(crate) fn plan(&self) -> FormPlan {
        let (button, first) = match self.purpose {
            FileUse::OpenGame => (ControlId::OpenFile, ControlId::FileName),
            FileUse::SaveGame => (ControlId::SaveFile, ControlId::FileName),
            FileUse::DeckFolder | FileUse::DeckList => (ControlId::UseFolder, ControlId::UseFolder),
        };
        let is_deck = button == ControlId::UseFolder;
        let folder = ttt_text::fit(&name(&self.listing.folder), LABEL_WIDTH);
        let pictures = is_deck.then_some(self.listing.pictures);
        let placeholder = if self.offered.is_empty() {
            Message::FilePlaceholder
        } else {
            Message::Verbatim(self.offered.clone())
        };
        let line = FormControl::Text(ControlId::FileName, self.typed.clone(), placeholder);
        let line = FormRow::labelled(Message::ControlLabel(ControlId::FileName), [line]);
        let mut rows = Vec::from_iter((!is_deck).then_some(line));
        rows.push(FormRow::text(Message::InFolder { folder, pictures }));
        rows.push(FormRow::item(FormControl::Button(ControlId::ParentFolder)));
        rows.extend((0..MOST_SHOWN).map_while(|index| self.entry_row(index)));
        rows.extend(self.entry_row(MOST_SHOWN).map(|_| FormRow::text(Message::MoreEntries)));
        rows.push(FormRow::buttons([button, ControlId::Cancel]));
        FormPlan { title: Message::FileTitle(self.purpose), shape: Shape::Sheet, rows, first }
    }

    fn files(&self) -> &[PathBuf] {
        match self.purpose {
            FileUse::OpenGame => &self.listing.saves,
            FileUse::SaveGame => &[],
            FileUse::DeckFolder | FileUse::DeckList => &self.listing.lists,
        }
    }

    fn entry_row(&self, index: usize) -> Option<FormRow> {
        let id = ControlId::FolderEntry(index);
        let short = |path: &Path| ttt_text::fit(&name(path), LABEL_WIDTH);
        let (label, name) = match self.choice(&id.press())? {
            BrowserChoice::LookInto(path) => {
                (Message::FolderLabel(short(&path)), Message::FolderNamed(name(&path)))
            }
            BrowserChoice::Use(path) => {
                (Message::Verbatim(short(&path)), Message::FileNamed(name(&path)))
            }
            BrowserChoice::Type(_) => return None,
        };
        Some(FormRow::item(FormControl::NamedButton { id, label, name }))
    }
}

fn name(path: &Path) -> String {
    ttt_text::printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
