//! Choosing a deck by walking through folders, as a form like any other.

use std::path::{Path, PathBuf};

use super::form::{self, IsUsable};
use crate::control::ControlId;
use crate::deck::Listing;
use crate::game::{SetupControl, SetupRow};
use crate::message::Message;
use crate::view::Form;

const MOST_SHOWN: usize = 500;
const LABEL_WIDTH: usize = 48;

/// What one of the browser's buttons stands for.
pub(super) enum Choice {
    LookInto(PathBuf),
    Deck(PathBuf),
}

pub(super) fn choice(listing: &Listing, control: ControlId) -> Option<Choice> {
    match control {
        ControlId::ParentFolder => Some(Choice::LookInto(listing.folder.parent()?.to_owned())),
        ControlId::UseFolder => Some(Choice::Deck(listing.folder.clone())),
        ControlId::FolderEntry(index) => match index.checked_sub(listing.folders.len()) {
            None => Some(Choice::LookInto(listing.folders[index].clone())),
            Some(index) => listing.lists.get(index).cloned().map(Choice::Deck),
        },
        _ => None,
    }
}

pub(super) fn form(listing: &Listing, is_usable: IsUsable) -> Form {
    let mut rows = vec![SetupRow::buttons([ControlId::ParentFolder])];
    rows.extend((0..MOST_SHOWN).map_while(|index| entry_row(listing, index)));
    if entry_row(listing, MOST_SHOWN).is_some() {
        rows.push(SetupRow::buttons([ControlId::MoreEntries]));
    }
    rows.push(SetupRow::buttons([ControlId::UseFolder, ControlId::Cancel]));
    let folder = ttt_text::fit(&name(&listing.folder), LABEL_WIDTH);
    form::build(Message::BrowserTitle { folder, pictures: listing.pictures }, rows, is_usable)
}

fn entry_row(listing: &Listing, index: usize) -> Option<SetupRow> {
    let id = ControlId::FolderEntry(index);
    let (kind, whole_name, path) = match choice(listing, id)? {
        Choice::LookInto(path) => (Message::Folder, Message::FolderNamed(name(&path)), path),
        Choice::Deck(path) => (Message::List, Message::ListNamed(name(&path)), path),
    };
    let label = Message::Verbatim(ttt_text::fit(&name(&path), LABEL_WIDTH));
    let controls = vec![SetupControl::NamedButton { id, label, name: whole_name }];
    Some(SetupRow { label: Some(kind), controls })
}

fn name(path: &Path) -> String {
    ttt_text::printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
