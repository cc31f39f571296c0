//! What comes into a session: what a player does, and what the platform answers.

use std::path::PathBuf;

use ttt_core::Cell;
use ttt_core::catch::Point;

use crate::command::Command;
use crate::control::Edit;
use crate::deck::{Deck, Listing};
use crate::error::FileError;
use crate::keymap::Key;
use crate::message::StorageNews;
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
    /// A button of the bar was pressed.
    Command(Command),
    /// A control of the setup screen was used.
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
    Listing(Listing),
    /// Reading or writing has something to tell the player.
    Storage(StorageNews),
}
