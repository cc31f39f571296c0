//! All that a session says, as data. The `english` module turns it into text.
#![expect(missing_docs, reason = "the `english` module has the words for each variant")]

use std::path::PathBuf;
use std::time::Duration;

use ttt_core::Cell;
use ttt_core::catch::Point;
use ttt_core::tictactoe::Mark;
use ttt_engine::{Hint, Level, Pick};

use crate::command::Command;
use crate::control::ControlId;
use crate::error::FileError;
use crate::refusal::Refusal;
use crate::seat::Who;
use crate::theme::Theme;

/// A sentence, a label or a figure.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A text that is the same in every language, such as a file's name.
    Verbatim(String),
    Number(usize),
    Player(Who),

    // Names and titles.
    TicTacToe,
    Memory,
    Catch,
    TicTacToeTitle {
        student_id: String,
    },
    CatchTitle,
    ButtonPlace(Point),

    // How a game stands.
    Turn(Who),
    TurnWithMark(Who, Mark),
    Wins(Who),
    Draw,
    BoardFull,
    Tie(Who, Who),
    TookCell(Who, Cell),
    PlayerWithMark(Who, Mark),
    InARow(usize),
    Draws(usize),
    TurnedCard(Cell, String),
    NotAPair,
    FoundPairs(Who, usize),
    TieWithPairs(Vec<Who>, usize),
    Turns(usize),
    CatchButton {
        number: usize,
        left: usize,
    },
    AllCaught {
        time: Duration,
        misses: usize,
    },
    Caught {
        count: usize,
        target: Option<usize>,
    },
    Misses(usize),
    Time(Duration),
    Best(Duration),
    MoveOf {
        step: usize,
        moves: usize,
    },

    // Notices.
    Refused(Refusal),
    HintForMark(Hint, Mark),
    HintForCard(Pick),
    TooHardToAnalyse,
    SearchFailed,
    TypedNumber(String),
    NewBest,
    KeptGame {
        number: usize,
        kept: usize,
    },
    BadDeck(FileError),
    DeckGone(FileError),
    Storage(StorageNews),

    // The bar and the list of keys.
    Button(Command),
    PlayAgain,
    Back,
    Forward,
    Does(Command),
    Keys(KeyHelp),
    KeysDo(KeyHelp),

    // Setup screens.
    SetupTitle(Box<Message>),
    BrowserTitle {
        folder: String,
        pictures: usize,
    },
    ControlName(ControlId),
    ControlLabel(ControlId),
    Players,
    PlaysFirst,
    PlaysSecond,
    Person,
    Level(Level),
    Theme(Theme),
    Milliseconds(u64),
    Endless,
    FiveButtons,
    DeckOf(usize),
    DeckPlaceholder,
    Folder,
    List,
    FolderNamed(String),
    ListNamed(String),
}

/// What the platform has to say about the files that it reads and writes.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageNews {
    /// A file of the state folder cannot be read, and is left as it is.
    Unreadable(FileError),
    /// The state folder cannot be written.
    StoreFailed(FileError),
    /// The file that the player named cannot be written.
    SaveFailed(FileError),
    /// The file that the player named held another game, which is now in this one.
    OldSaveMoved(PathBuf),
    /// The game that the player left for a new one is now in this file.
    LastGameMoved(PathBuf),
}

/// A line of help on keys that are no command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyHelp {
    MoveCursor,
    PlayAtCursor,
    PlayByDigits,
    PlayByNumber,
    Pointer,
    StepByArrows,
    StepByEnter,
    GoToControl,
    PressControl,
    CancelForm,
    // The short ones for the foot of a form.
    FormArrows,
    FormTab,
    FormEnter,
}
