//! Helping the player to find a file: the system's dialog, or a folder's listing.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use ttt_session::Reply;
use ttt_session::deck::is_picture;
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
    let mut paths: Vec<PathBuf> = visible_in(&folder).into_iter().flatten().collect();
    paths.sort();
    let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    let ending_in = |wanted: &str| {
        let has_it =
            |path: &&PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(wanted));
        files.iter().filter(has_it).cloned().collect()
    };
    let pictures = files.iter().filter(|path| is_picture(path)).count();
    Listing { folder, folders, lists: ending_in("txt"), saves: ending_in(SAVE_EXTENSION), pictures }
}

/// macOS leaves a `._cat.png` beside each `cat.png`, which is no picture.
pub(crate) fn visible_in(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf>> {
    let files = folder.read_dir()?.flatten();
    Ok(files
        .filter(|file| !file.file_name().to_string_lossy().starts_with('.'))
        .map(|file| file.path()))
}
