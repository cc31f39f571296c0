//! Refusals and errors. None ends with a full stop, for each may be part of a longer sentence.

use std::fmt::{self, Display, Formatter};

use ttt_text::capital;

use crate::error::{Damage, Fault, FileError, Origin, StartError, UsageError, ValueError};
use crate::flags::{DELAY_MS, Flag};
use crate::refusal::Refusal;
use crate::seat::{MAX_NAME, SeatError};

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::OffBoard { last } => {
                write!(f, "That number is off the board: choose from 0 to {last}")
            }
            Self::NotANumber { last } => {
                write!(f, "That is not a number. Type one from 0 to {last}, or help")
            }
            Self::Taken(cell, mark) => write!(f, "Cell {cell} is already taken by {mark}"),
            Self::Move(error) => f.write_str(&capital(&error.to_string())),
            Self::Turn(error) => f.write_str(&capital(&error.to_string())),
            Self::Deal(error) => f.write_str(&capital(&error.to_string())),
            Self::ComputersTurn => f.write_str("It is the computer's turn"),
            Self::GameOver => f.write_str("The game is over"),
            Self::MismatchShowing => f.write_str("A mismatch is still showing"),
            Self::NothingToUndo => f.write_str("Nothing to undo"),
            Self::NothingToRedo => f.write_str("Nothing to redo"),
            Self::TooManyToAnalyse => f.write_str("There are too many free cells to analyse"),
            Self::StartOfReplay => f.write_str("This is the start"),
            Self::EndOfReplay => f.write_str("That was the last move"),
            Self::NotInExercise => f.write_str("The exercise has no such command"),
            Self::NotAvailable => f.write_str("That command is not available here"),
        }
    }
}

impl Display for UsageError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::FlagDoesNotFit { flag, mode, fits } => {
                write!(f, "{flag} does not fit {mode}: it is for {}", fits.join(" or "))
            }
            Self::NoSuchGame(word) => write!(f, "there is no game {word}"),
            Self::BadOption { name, value, cause } => {
                let option = ttt_text::printable(&format!("{name}={value}"));
                write!(f, "{}: {cause}", ttt_text::fit(&option, 60))
            }
            Self::VsWithMoreSeats => f.write_str(
                "with --vs, one --player may name you; for more seats use --player alone",
            ),
            Self::MoreThanTwoSeats => {
                f.write_str("tic-tac-toe has two seats: give --player at most twice")
            }
            Self::TooManyPlayers { limit } => write!(f, "Memory has at most {limit} players"),
            Self::TierWithComputer => {
                f.write_str("--tier has no computer player: leave one of them out")
            }
            Self::TierWithOtherBoard => {
                f.write_str("--tier is always 3x3: leave out --size and --win")
            }
            Self::NeedsPointer => f.write_str(
                "Catch needs a pointer, and the prompt has none: \
                 play it with --frontend gui or --frontend tui",
            ),
            Self::ReplayNeedsFile => f.write_str("replay needs the FILE of a saved game"),
            Self::Rules(error) => error.fmt(f),
            Self::Deal(error) => error.fmt(f),
        }
    }
}

impl StartError {
    /// What a page says of it. In an address, options have no dashes.
    pub fn in_address(&self) -> String {
        match self {
            Self::Usage(error @ UsageError::BadOption { .. }) => error.to_string(),
            Self::Usage(error) => error.to_string().replace("--", ""),
            Self::File(error) => error.to_string(),
        }
    }
}

impl Display for ValueError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::UnknownOption => {
                f.write_str("there is no such option; check its spelling, or leave it out")
            }
            Self::NotOneOf(words) => write!(f, "choose from {}", words.join(", ")),
            Self::Number => f.write_str("write a whole number"),
            Self::Delay => write!(f, "write a number of milliseconds up to {}", DELAY_MS.end()),
            Self::Tier => Damage::UnknownTier.fmt(f),
            Self::StudentId => f.write_str("a student ID needs at least four digits"),
            Self::Other(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for ValueError {}

impl Display for Flag {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::File => "a FILE",
            Self::Size => "--size",
            Self::Win => "--win",
            Self::Player => "--player",
            Self::Vs => "--vs",
            Self::Seed => "--seed",
            Self::Tier => "--tier",
            Self::StudentId => "--student-id",
            Self::Deck => "--deck",
            Self::Peek => "--peek",
            Self::Dodge => "--dodge",
            Self::Endless => "--endless",
            Self::Save => "--save",
        })
    }
}

impl Display for SeatError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::LongName => write!(f, "a name has at most {MAX_NAME} characters"),
            Self::Level(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for SeatError {}

impl Display for FileError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { path, line, fault } = self;
        match line {
            Some(line) => write!(f, "{}, line {line}: {fault}", path.display()),
            None => write!(f, "{}: {fault}", path.display()),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::System(cause) => f.write_str(cause),
            Self::TooLarge { megabytes } => {
                write!(f, "the file is larger than the limit of {megabytes} MB")
            }
            Self::NoSuchFolder => f.write_str("there is no such folder"),
            Self::NotAPlainFile => f.write_str("it is not a plain file"),
            Self::NotASave => {
                f.write_str("it is no saved game, and will not be overwritten: choose another name")
            }
            Self::SaveOfExercise => {
                f.write_str("it is a tier of the exercise: open it with ttt resume FILE")
            }
            Self::NewerFormat { found, known } => write!(
                f,
                "format {found} is from a newer ttt, and this one reads format {known}: upgrade ttt"
            ),
            Self::Damaged(damage) => {
                write!(f, "damaged, or not written by ttt ({damage}): mend it, or move it away")
            }
            Self::NoSuchDeck => f.write_str("there is no such folder or list file"),
            Self::OnePicture => {
                f.write_str("one picture is not a deck: give its folder, or a list file")
            }
            Self::NoPictures => {
                f.write_str("the folder has no PNG, JPEG, GIF, BMP or WebP pictures")
            }
            Self::NotPlainText => {
                f.write_str("this is not a plain text file: save the list as text, in UTF-8")
            }
            Self::EmptyList => {
                f.write_str("the list is empty: write one picture or word on each line")
            }
            Self::NoSuchPicture(path) => {
                write!(f, "there is no picture {path}: its path must start from the list's folder")
            }
            Self::TooManyEntries { limit } => {
                write!(f, "a deck has at most {limit} entries: leave some out")
            }
            Self::TooFewEntries(cause) => write!(f, "too few entries: {cause}"),
            Self::LongCardName { limit } => {
                write!(f, "a card's name has at most {limit} characters: shorten it")
            }
            Self::Duplicate { name, first } => {
                write!(f, "\"{name}\" is a duplicate of {first}: remove or rename one")
            }
        }
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::File(path) => path.file_name().unwrap_or_default().display().fmt(f),
        }
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::NotUtf8 => f.write_str("the text is not UTF-8"),
            Self::CutShort => f.write_str("the file is cut short"),
            Self::Json(cause) => f.write_str(&ttt_text::fit(cause, 200)),
            Self::FormatZero => f.write_str("there is no format 0"),
            Self::UnknownGame(word) => write!(f, "unknown game `{}`", ttt_text::fit(word, 40)),
            Self::OutOfRange { field, range } => {
                write!(f, "{field} must be from {} to {}", range.start(), range.end())
            }
            Self::Size(error) => error.fmt(f),
            Self::Rules(error) => error.fmt(f),
            Self::Deal(error) => error.fmt(f),
            Self::TooManyPlayers { limit } => write!(f, "there are more than {limit} players"),
            Self::UnknownTier => f.write_str("choose the tier c, b, a or a+"),
            Self::TierWithOtherSetup => f.write_str("a tier has no computer and no other board"),
            Self::DealDoesNotFitCards => f.write_str("the deal does not fit the list of cards"),
            Self::MoveOutOfTime { number, range } => {
                write!(
                    f,
                    "the ms of move {number} must be from {} to {}",
                    range.start(),
                    range.end()
                )
            }
            Self::IllegalMove { number, refusal } => {
                write!(f, "move {number} is illegal: {refusal}")
            }
            Self::IllegalUndoneMove(error) => write!(f, "an undone move is illegal: {error}"),
        }
    }
}
