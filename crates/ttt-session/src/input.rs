//! What comes into a session: what a player does, and what the platform answers.

use std::path::PathBuf;

use ttt_core::Cell;
use ttt_core::catch::Point;

use crate::command::Command;
use crate::control::Edit;
use crate::deck::Deck;
use crate::error::FileError;
use crate::files::{FileChoice, FileUse, Listing};
use crate::keymap::Key;
use crate::message::StorageNews;
use crate::room::RoomNews;
use crate::search::{Answer, SearchId};

/// One thing that a player did, whatever the device, or one reply.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down. The keymap says what it means.
    Key(Key),
    /// A line was typed at a prompt: a cell's number or a command.
    Line(String),
    /// The pointer was pressed on a cell or a card.
    Cell(Cell),
    /// Tab or a screen reader brought the focus to a cell or a card.
    Focus(Cell),
    /// The pointer moved in Catch's arena, or with `None` left it.
    Point(Option<Point>),
    /// The pointer was pressed in Catch's arena.
    Press(Point),
    /// A finger came down in Catch's arena.
    Touch(Point),
    /// The player went to another window.
    Away,
    /// The window is being closed at this width and height, which the player gave it.
    Resized([u32; 2]),
    /// A button was pressed.
    Command(Command),
    /// A control of a form was used.
    Edit(Edit),
    /// A folder or list file was dropped on the window.
    Deck(PathBuf),
    /// The platform has carried out an effect.
    Reply(Reply),
}

/// The result of an effect. One that the session no longer waits for is ignored.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A search has ended, with no answer if it failed.
    Searched(SearchId, Option<Answer>),
    /// The deck at this path, as the effect gave it, has been read.
    Deck(PathBuf, Result<Deck, FileError>),
    /// A folder has been listed.
    Listing(FileUse, Listing),
    /// A file dialog has ended.
    File(FileUse, FileChoice),
    /// The saved game at this path has been read.
    Save(PathBuf, Result<Vec<u8>, FileError>),
    /// Reading or writing has something to tell the player.
    Storage(StorageNews),
    /// The room has news.
    Room(RoomNews),
}
