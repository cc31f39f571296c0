//! The system's own file dialog.

use std::time::{Duration, Instant};

use rfd::FileDialog;
use ttt_session::files::{FileChoice, FileRequest, FileUse, SAVE_EXTENSION};

/// Rfd answers alike when the player cancels and when Linux has neither a portal nor zenity, but
/// no player is this quick.
const TIME_TO_CANCEL: Duration = Duration::from_millis(400);

pub(crate) fn show(request: &FileRequest) -> FileChoice {
    let (dialog, opened) = (FileDialog::new().set_title(&request.title), Instant::now());
    let only = |dialog: FileDialog, extension: &str| {
        dialog.add_filter(format!("*.{extension}"), &[extension])
    };
    let path = match request.purpose {
        FileUse::OpenGame => only(dialog, SAVE_EXTENSION).pick_file(),
        FileUse::SaveGame => only(dialog, SAVE_EXTENSION).set_file_name(&request.name).save_file(),
        FileUse::DeckFolder => dialog.pick_folder(),
        FileUse::DeckList => dialog.pick_file(),
    };
    match path {
        Some(path) => FileChoice::Chosen(path),
        None if opened.elapsed() < TIME_TO_CANCEL => FileChoice::NoDialog,
        None => FileChoice::Cancelled,
    }
}
