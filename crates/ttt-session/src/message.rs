//! All that a session says, as data. A [`Language`](crate::Language) turns it into text.
#![expect(missing_docs, reason = "the `wording` module has the message for each variant")]

use std::path::PathBuf;
use std::time::Duration;

use ttt_core::Cell;
use ttt_core::catch::Point;
use ttt_core::tictactoe::Mark;
use ttt_engine::{Level, Pick, Reason};

use crate::command::Command;
use crate::control::{Amount, CatchMode, ControlId};
use crate::deck::{Entry, LeftOut, Pair};
use crate::error::FileError;
use crate::files::FileUse;
use crate::refusal::Refusal;
use crate::room::{Invitation, Presence, Proposal, RoomEnd};
use crate::seat::Who;
use crate::view::MoveFault;

/// A sentence, a label or a figure.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A text that is the same in every language, such as a file's name.
    Verbatim(String),
    Number(usize),
    Amount(Amount),
    Unit(Amount),
    Player(Who),
    SeatLabel(Who),

    // Names and titles.
    TicTacToe,
    Gomoku,
    Memory,
    Catch,
    TicTacToeTitle {
        student_id: String,
    },
    CatchTitle,
    ButtonPlace(Point),

    InARowTagline(usize),
    MemoryTagline,
    CatchTagline,
    GameWithPlayers(Box<Message>, Vec<Who>),

    // The rules, in two sentences.
    InARowRules(usize),
    MemoryRules,
    CatchRules(CatchMode),

    // How a game stands, at a prompt.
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
    TurnedCard(Cell, Entry),
    NotAPair,
    FoundPairs(Who, usize),
    TieWithPairs(Vec<Who>, usize),
    Turns(usize),

    // How a game stands, on a screen.
    ToMove(Who),
    Victory(Who),
    Drawn,
    Leads(Who, [u32; 2]),
    SeriesLevel(u32),
    StartsNext(Who),
    PairTaken(Who, Box<Pair>),
    PairFound(Box<Pair>),
    Mismatch,
    FindThePairs,
    AllPairs(Duration),
    PairsInTurns {
        pairs: usize,
        turns: usize,
    },
    WinsWithPairs(usize),
    CatchIt,
    CatchToStart,
    WellDone,
    LevelToGo {
        level: usize,
        left: usize,
    },
    Reached {
        level: usize,
        levels: usize,
    },
    AllLevels,
    Points(usize),
    Score(usize),
    BestScore(usize),
    Streak(usize),
    LongestStreak(usize),
    Lives(usize),
    CatchButton {
        number: usize,
        left: usize,
    },
    AllCaught(Duration),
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
    HintForMark(Cell, Reason, Mark),
    HintForCard(Pick),
    NothingProved,
    Reviewing,
    NoMistake,
    NextMistake,
    /// A move's number, what it did, and who made it.
    Mistake(usize, MoveFault, Mark),
    BetterMove(Cell, Reason, Mark),
    SearchFailed,
    TypedNumber(String),
    TypedCell(String),
    TypedColumn(char),
    Adjusted(Vec<(ControlId, Amount)>),
    NewBestTime,
    NewBestScore,
    KeptGame {
        number: usize,
        kept: usize,
    },
    BadFile(FileError),
    DeckGone(FileError),
    LeftOut(LeftOut),
    Storage(StorageNews),
    Room(RoomMessage),

    // Buttons, and the list of keys.
    Button(Command),
    PlayAgain,
    OtherRounds,
    HelpTitle,
    Back,
    Forward,
    Does(Command),
    Keys(KeyHelp),
    KeysDo(KeyHelp),

    // Forms.
    ChooserTitle,
    SeatTitle(Who),
    FileTitle(FileUse),
    ControlName(ControlId),
    ControlLabel(ControlId),
    Against,
    Strength,
    FirstMove,
    Round,
    Cards,
    Deck,
    Theme,
    Players,
    Name,
    Fewer,
    Person,
    TheComputer,
    Level(Level),
    DeckOf(usize),
    DeckPlaceholder,
    FilePlaceholder,
    InFolder {
        folder: String,
        pictures: Option<usize>,
    },
    MoreEntries,
    FolderLabel(String),
    FolderNamed(String),
    FileNamed(String),
    Unfinished,
    Finished,
    NoRecentGames,
    AfterMoves(Box<Message>, usize),
    ResumeNamed(Box<Message>),
    ReplayNamed(Box<Message>),
    AboutProgram,
    AboutLicence,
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
    /// The browser has no room for what the page would keep, or allows it none.
    BrowserRefuses,
    /// A copy of the game has been saved in this file.
    Saved(PathBuf),
    /// It could not be.
    CopyFailed(FileError),
    /// The file that the player named held another game, which is now in this one.
    OldSaveMoved(PathBuf),
    /// The game that the player left for a new one is now in this file.
    LastGameMoved(PathBuf),
}

/// What there is to say of a room.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomMessage {
    // Before play.
    WillOpen { is_served_here: bool },
    WillStay,
    InChooser,
    Opening,
    OpenTheLink,
    NoPage,
    Loopback,
    Copied,
    YourName,
    YouAre(String),

    // Who is there.
    Player(Box<Message>, Presence),
    Paused,
    Stopped,
    WaitingFor(usize),
    Left(Vec<Who>),
    Away(Vec<Who>),
    Disconnected,
    Ended(RoomEnd),

    // Proposals.
    Asks(Who, Proposal),
    WantsToPlayAgain(Who),
    WaitingForAnswer,
    Declined(Who),
    NeverMind,
}

impl RoomMessage {
    /// What to do with a link, and what stands in the way.
    pub fn inviting(invitation: &Invitation) -> Vec<Self> {
        let use_of_link = if invitation.has_page { Self::OpenTheLink } else { Self::NoPage };
        [use_of_link].into_iter().chain(invitation.is_loopback.then_some(Self::Loopback)).collect()
    }
}

/// A line of help on keys that are no command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyHelp {
    MoveCursor,
    PlayAtCursor,
    PlayByDigits,
    PlayByNumber,
    TypeCoordinates,
    PlayByCoordinates,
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
