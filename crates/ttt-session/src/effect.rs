//! What a session asks of the platform that it runs on.

use std::path::PathBuf;

use crate::command::GameId;
use crate::event::Event;
use crate::files::{FileRequest, FileUse};
use crate::game::Score;
use crate::play::PlayId;
use crate::room::RoomEffect;
use crate::search::{Search, SearchId};
use crate::settings::Settings;

/// Something for the platform to do. A result comes back as a [`Reply`](crate::Reply).
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Run a search, away from the thread that draws, in place of any that is running.
    Search(SearchId, Search),
    /// Stop the search that is running.
    StopSearch,
    /// Read the folder or list file at a path, as it was typed or stored.
    OpenDeck(PathBuf),
    /// Read the saved game at a path.
    OpenSave(PathBuf),
    /// Show the system's file dialog, away from the thread that draws.
    ChooseFile(FileRequest),
    /// List a folder, or with `None` the one where the player would expect to start.
    ListFolder(FileUse, Option<PathBuf>),
    /// Store a change, in the order given. Only trouble needs a reply.
    Store(Change),
    /// Do something in a room.
    Room(RoomEffect),
    /// Let the player hear or see that something happened.
    Event(Event),
}

/// A change to what outlasts the run.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Keep an unfinished game's save, in place of its last one.
    Keep(PlayId, GameId, String),
    /// The same for a game that has ended.
    KeepFinished(PlayId, GameId, String),
    /// Stop keeping a game, for it is older than the last ten.
    Forget(PlayId),
    /// Write a game's save to the file that the command line named.
    SaveToFile(PlayId, String),
    /// Write a game's save to this file, once, and reply whether that worked.
    SaveCopy(PlayId, PathBuf, String),
    /// Store what differs between these, for another copy may have changed the rest.
    Settings {
        /// The settings as this session last stored or found them.
        before: Settings,
        /// What they are now.
        after: Settings,
    },
    /// Enter a result in the records.
    Record(GameId, Score),
}
