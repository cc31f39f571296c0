//! Why a session cannot start or go on, or a file cannot be used.
#![expect(missing_docs, reason = "the `wording` module has the message for each variant")]

use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use ttt_core::SizeError;
use ttt_core::memory::DealError;
use ttt_core::tictactoe::{MoveError, RulesError};

use crate::flag_name::Flag;
use crate::refusal::Refusal;
use crate::room::{RoomEnd, UnfitForRoom};

/// Why a session cannot start.
#[derive(Clone, Debug, PartialEq)]
pub enum StartError {
    Usage(UsageError),
    File(FileError),
    Room(RoomEnd),
}

/// The flags ask for something that cannot be.
#[derive(Clone, Debug, PartialEq)]
pub enum UsageError {
    FlagDoesNotFit { flag: Flag, mode: &'static str, fits: Vec<&'static str> },
    NoSuchGame(&'static str),
    BadOption { name: String, value: String, cause: ValueError },
    VsWithMoreSeats,
    MoreThanTwoSeats,
    TooManyPlayers { limit: usize },
    TierWithComputer,
    TierWithOtherBoard,
    NeedsPointer,
    ReplayNeedsFile,
    Unfit(UnfitForRoom),
    Rules(RulesError),
    Deal(DealError),
}

/// What is wrong with the value of an option.
#[derive(Clone, Debug, PartialEq)]
pub enum ValueError {
    UnknownOption,
    NotOneOf(Vec<&'static str>),
    Number,
    Delay,
    Size(SizeError),
    Tier,
    Level,
    LongName,
    StudentId,
}

/// A file or folder that cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub path: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    pub fault: Fault,
}

/// What is wrong with a file or folder.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// In the platform's own words.
    System(ErrorKind, String),
    TooLarge {
        megabytes: u64,
    },
    NoSuchFolder,
    NotAPlainFile,
    NotASave,
    SaveOfExercise,
    NewerFormat {
        found: u64,
        known: u64,
    },
    Damaged(Damage),
    NoSuchDeck,
    OnePicture,
    NoPictures,
    TooManyFiles {
        limit: usize,
    },
    NotPlainText,
    EmptyList,
    TooManyColumns(usize),
    OpenQuote,
    NoSuchPicture(String),
    PictureNotPicked(String),
    UnknownPictureFormat(String),
    TooManyEntries {
        limit: usize,
    },
    TooFewEntries(DealError),
    AfterLeavingOut(Box<Fault>, LeftOut),
    LongCardName {
        limit: usize,
    },
    Duplicate {
        name: String,
        first_line: usize,
    },
    /// In the picture that a list's line names.
    InPicture(Box<FileError>),
    PictureMissing,
    /// In the decoder's own words.
    PictureBroken(String),
    PictureTooLarge {
        megapixels: u64,
    },
}

/// What is wrong inside one of ttt's own files.
#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    NotUtf8,
    CutShort,
    /// In the JSON reader's own words.
    Json(String),
    FormatZero,
    UnknownGame(String),
    OutOfRange {
        field: &'static str,
        range: RangeInclusive<u64>,
    },
    Size(SizeError),
    Rules(RulesError),
    Deal(DealError),
    TooManyPlayers {
        limit: usize,
    },
    UnknownTier,
    TierWithOtherSetup,
    DealDoesNotFitCards,
    MoveOutOfTime {
        number: usize,
        range: RangeInclusive<u64>,
    },
    IllegalMove {
        number: usize,
        refusal: Refusal,
    },
    IllegalUndoneMove(MoveError),
}

/// Why a frontend on a desktop has to stop.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    File(FileError),
    NothingToResume,
    CannotSaveHere(FileError),
    WillNotOverwrite(FileError),
    MovesNotSaved(FileError),
    InputEnded,
    ComputerCannotMove,
    Room(RoomEnd),
    TerminalNotCapable,
    TerminalClosed,
    Internal,
    NoDisplay,
    MissingLibrary { library: &'static str, package: &'static str },
    DisplayIsSilent { variable: &'static str },
    NoOpenGl,
}

/// What a player should know of a deck that is smaller than its folder or its list.
#[derive(Clone, Debug, PartialEq)]
pub enum LeftOut {
    /// Files that are no pictures that ttt can show.
    Files {
        /// How many.
        count: usize,
        /// The commonest of their extensions.
        kinds: Vec<String>,
    },
    /// Pairs with a card that looks like an earlier one.
    Repeats {
        /// How many.
        count: usize,
        /// The line of the first.
        first_line: usize,
    },
}

impl Fault {
    /// This fault, in a file.
    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), line: None, fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(cause: io::Error) -> Self {
        Self::System(cause.kind(), cause.to_string())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutShort } else { Self::Json(error.to_string()) }
    }
}

impl From<UsageError> for StartError {
    fn from(error: UsageError) -> Self {
        Self::Usage(error)
    }
}
