//! Helping the player to find a file: the system's dialog, or a folder's listing.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use ttt_session::Reply;
use ttt_session::deck::{LIST_EXTENSIONS, is_picture};
use ttt_session::files::{FileChoice, FileRequest, Listing, SAVE_EXTENSION};

use crate::host::Host;

/// The system's file dialog, on a thread of its own so that the window goes on being drawn.
pub(crate) struct Dialog(Receiver<Reply>);

impl Dialog {
    pub(crate) fn open(
        request: FileRequest,
        show: fn(&FileRequest) -> FileChoice,
        host: Host,
    ) -> Self {
        let (sender, reply) = mpsc::channel();
        thread::spawn(move || {
            if sender.send(Reply::File(request.purpose, show(&request))).is_ok() {
                (host.wake)();
            }
        });
        Self(reply)
    }

    pub(crate) fn reply(&self) -> Option<Reply> {
        self.0.try_recv().ok()
    }
}

/// People type `~` on a form as they would in a shell.
pub(crate) fn with_home(path: &Path) -> PathBuf {
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or(path.to_owned(), |(rest, home)| home.join(rest))
}

/// What a folder holds. One that cannot be read looks empty.
pub(crate) fn list(folder: Option<PathBuf>) -> Listing {
    let folder = folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|it| it.path()).filter(|path| !is_hidden(path)).collect();
    paths.sort();
    let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    let ending_in = |wanted: &[&str]| {
        let has_it = |path: &&PathBuf| {
            wanted.iter().any(|it| path.extension().unwrap_or_default().eq_ignore_ascii_case(it))
        };
        files.iter().filter(has_it).cloned().collect()
    };
    let pictures = files.iter().filter(|path| is_picture(path)).count();
    Listing {
        folder,
        folders,
        lists: ending_in(&LIST_EXTENSIONS),
        saves: ending_in(&[SAVE_EXTENSION]),
        pictures,
    }
}

/// macOS leaves a `._cat.png` beside each `cat.png`, which is no picture.
pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
