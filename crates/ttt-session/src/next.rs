//! What a screen asks the session to do after an input. Screens name each other only through this,
//! so none of them imports another.

use std::path::PathBuf;

use ttt_games::{Record, Setup};
use ttt_words::Phrase;

use crate::command::Command;
use crate::files::{DeckFile, FileUse, Listing};
use crate::input::Input;
use crate::keeping::OwnDeck;
use crate::room::{RoomAddress, Ticket, WayIn};

/// The error says why the input was refused, and becomes a notice.
pub(crate) type Handled = Result<Next, Phrase>;

pub(crate) enum Next {
    /// The input has been dealt with.
    Stay,
    /// The input means nothing to this screen.
    Pass,
    /// Close the screen that is on top.
    Close,
    Open(Destination),
    /// Go on as if this input had come.
    Send(Input),
    /// Go on as if this command's key had been pressed. Unlike a button, it may do nothing here.
    Shortcut(Command),
}

pub(crate) enum Destination {
    /// The board of the current play, in place of all other screens.
    Board,
    /// The same, with the sheet of its room on top if a seat is free.
    BoardWithInvitation,
    /// The board of a new game, as soon as its deck has been read.
    NewGame(Setup),
    /// The chooser with this draft. One that is already open keeps its other drafts.
    Chooser(Setup),
    /// The wait for the deck at a path, which is for this setup.
    ReadDeck(Setup, PathBuf, DeckUse),
    /// The sheet of one of the player's own decks, with what was found at its path.
    OwnDeck(Setup, OwnDeck, Result<DeckFile, Phrase>),
    Replay(Record),
    Review(Record),
    Menu,
    Seat(usize),
    Recent,
    Reset,
    /// The question whether to close a room in the middle of its game.
    Leaving,
    Language,
    About,
    Room,
    /// Join a room. With an address that names one, it asks for a seat at once, for a player of this name.
    Join(RoomAddress, Option<String>),
    /// The question whether to go back to a seat. With a way in for another player, that is the other answer.
    BackToSeat(Ticket, Option<WayIn>),
    Browser(FileUse, Listing),
    /// The rules, and the ways to move. Each way is a message that has a `.does`.
    Help {
        rules: Phrase,
        ways: Vec<Phrase>,
    },
}

/// Why a deck is being read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DeckUse {
    /// The player has just picked its file, or dropped it.
    Named,
    /// The player has typed its path and pressed Play.
    NamedToPlay,
    /// The player has pressed its tile.
    FromShelf,
    /// The player wants to change it.
    Edit,
    /// It is the deck of an earlier game.
    Remembered,
}

impl From<Destination> for Handled {
    fn from(destination: Destination) -> Self {
        Ok(Next::Open(destination))
    }
}
