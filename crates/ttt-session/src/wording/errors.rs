//! Errors. None has a full stop of its own, for each may stand after a file's name or a colon.

use std::fmt::{self, Display, Formatter};
use std::io::ErrorKind;
use std::ops::RangeInclusive;

use ttt_text::fit;

use super::{Phrase, refusals, say};
use crate::error::{Damage, Failure, Fault, FileError, StartError, UsageError, ValueError};
use crate::flags::{DELAY_MS, Flag};
use crate::language::Language;
use crate::message::RoomMessage;
use crate::seat::MAX_NAME;

impl From<StartError> for Phrase {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Usage(error) => error.into(),
            StartError::File(error) => error.into(),
            StartError::Room(end) => end.into(),
        }
    }
}

impl StartError {
    /// What a page says of it. In an address, options have no dashes.
    pub fn in_address(self, language: Language) -> String {
        if let Self::Room(end) = self {
            return language.text(RoomMessage::Ended(end));
        }
        let has_flags = !matches!(self, Self::Usage(UsageError::BadOption { .. }) | Self::File(_));
        let text = language.text(say("page-bad-address").with("error", self));
        if has_flags { text.replace("--", "") } else { text }
    }
}

impl From<UsageError> for Phrase {
    fn from(error: UsageError) -> Self {
        use UsageError::*;
        match error {
            FlagDoesNotFit { flag, mode, fits } => {
                let or = |all, next| say("list-or").of_list(vec![all, next]);
                let fits = fits.into_iter().map(Self::from).reduce(or).unwrap_or("".into());
                say("flag-does-not-fit").with("flag", flag).with("mode", mode).with("fits", fits)
            }
            NoSuchGame(word) => say("no-such-game").with("word", word),
            BadOption { name, value, cause } => {
                let option = fit(&ttt_text::printable(&format!("{name}={value}")), 60);
                say("bad-option").with("option", option).with("cause", cause)
            }
            VsWithMoreSeats => say("vs-with-more-seats"),
            MoreThanTwoSeats => say("more-than-two-seats"),
            TooManyPlayers { limit } => say("too-many-players").with("limit", limit),
            TierWithComputer => say("tier-with-computer"),
            TierWithOtherBoard => say("tier-with-other-board"),
            NeedsPointer => say("needs-pointer"),
            Unfit(cause) => cause.into(),
            ReplayNeedsFile => say("replay-needs-file"),
            Rules(error) => error.into(),
            Deal(error) => error.into(),
        }
    }
}

impl From<ValueError> for Phrase {
    fn from(error: ValueError) -> Self {
        use ValueError::*;
        match error {
            UnknownOption => say("unknown-option"),
            NotOneOf(words) => say("not-one-of").with("words", Self::list(words)),
            Number => say("not-a-whole-number"),
            Delay => say("not-a-delay").with("limit", *DELAY_MS.end()),
            Size(error) => error.into(),
            Tier => say("unknown-tier"),
            Level => say("unknown-level"),
            LongName => say("long-name").with("limit", MAX_NAME),
            StudentId => say("short-student-id"),
        }
    }
}

impl From<Flag> for Phrase {
    fn from(flag: Flag) -> Self {
        Self::from(match flag {
            Flag::File => return say("flag-file"),
            Flag::Size => "--size",
            Flag::Win => "--win",
            Flag::Player => "--player",
            Flag::Vs => "--vs",
            Flag::Seed => "--seed",
            Flag::Tier => "--tier",
            Flag::StudentId => "--student-id",
            Flag::Deck => "--deck",
            Flag::Peek => "--peek",
            Flag::Dodge => "--dodge",
            Flag::Endless => "--endless",
            Flag::Save => "--save",
        })
    }
}

impl From<FileError> for Phrase {
    fn from(FileError { path, line, fault }: FileError) -> Self {
        let message = line.map_or(say("in-file"), |line| say("in-line").with("line", line));
        message.with("path", &*path).with("fault", fault)
    }
}

impl From<Fault> for Phrase {
    fn from(fault: Fault) -> Self {
        use Fault::*;
        match fault {
            System(kind, cause) => {
                let kind = match kind {
                    ErrorKind::NotFound => "missing",
                    ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "forbidden",
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "full",
                    _ => "other",
                };
                say("system-fault").with("kind", kind).with("cause", cause)
            }
            TooLarge { megabytes } => say("file-too-large").with("limit", megabytes),
            NoSuchFolder => say("no-such-folder"),
            NotAPlainFile => say("not-a-plain-file"),
            NotASave => say("not-a-save"),
            SaveOfExercise => say("save-of-exercise"),
            NewerFormat { found, known } => {
                say("newer-format").with("found", found).with("known", known)
            }
            Damaged(damage) => say("damaged").with("damage", damage),
            NoSuchDeck => say("no-such-deck"),
            OnePicture => say("one-picture"),
            NoPictures => say("no-pictures"),
            TooManyFiles { limit } => say("too-many-files").with("limit", limit),
            NotPlainText => say("not-plain-text"),
            EmptyList => say("empty-list"),
            TooManyColumns(count) => say("too-many-columns").with("count", count),
            OpenQuote => say("open-quote"),
            NoSuchPicture(path) => say("no-such-picture").with("path", path),
            PictureNotPicked(path) => say("picture-not-picked").with("path", path),
            UnknownPictureFormat(path) => say("unknown-picture-format").with("path", path),
            TooManyEntries { limit } => say("too-many-entries").with("limit", limit),
            TooFewEntries(cause) => say("too-few-entries").with("cause", cause),
            AfterLeavingOut(fault, left_out) => {
                say("fault-with-remark").with("fault", *fault).with("remark", left_out)
            }
            LongCardName { limit } => say("long-card-name").with("limit", limit),
            Duplicate { name, first_line } => {
                say("duplicate").with("name", name).with("first", first_line)
            }
            InPicture(error) => (*error).into(),
            PictureMissing => say("picture-missing"),
            PictureBroken(cause) => say("picture-broken").with("cause", cause),
            PictureTooLarge { megapixels } => say("picture-too-large").with("limit", megapixels),
        }
    }
}

impl From<Damage> for Phrase {
    fn from(damage: Damage) -> Self {
        use Damage::*;
        let within = |message: Self, range: RangeInclusive<u64>| {
            message.with("least", *range.start()).with("most", *range.end())
        };
        match damage {
            NotUtf8 => say("not-utf8"),
            CutShort => say("cut-short"),
            Json(cause) => fit(&cause, 200).into(),
            FormatZero => say("format-zero"),
            UnknownGame(word) => say("unknown-game").with("word", fit(&word, 40)),
            OutOfRange { field, range } => within(say("out-of-range").with("field", field), range),
            Size(error) => error.into(),
            Rules(error) => error.into(),
            Deal(error) => error.into(),
            TooManyPlayers { limit } => say("more-players-than").with("limit", limit),
            UnknownTier => say("unknown-tier"),
            TierWithOtherSetup => say("tier-with-other-setup"),
            DealDoesNotFitCards => say("deal-does-not-fit"),
            MoveOutOfTime { number, range } => {
                within(say("move-out-of-time").with("number", number), range)
            }
            IllegalMove { number, refusal } => say("illegal-move")
                .with("number", number)
                .with("cause", refusals::on_grid(refusal, None)),
            IllegalUndoneMove(error) => say("illegal-undone-move").with("cause", error),
        }
    }
}

impl From<Failure> for Phrase {
    fn from(failure: Failure) -> Self {
        use Failure::*;
        match failure {
            File(error) => error.into(),
            NothingToResume => say("nothing-to-resume"),
            CannotSaveHere(FileError { path, fault, .. }) => {
                say("cannot-save-here").with("path", &*path).with("fault", fault)
            }
            WillNotOverwrite(error) => say("will-not-overwrite").with("error", error),
            MovesNotSaved(error) => say("moves-not-saved").with("error", error),
            InputEnded => say("input-ended"),
            Room(end) => end.into(),
            ComputerCannotMove => say("computer-cannot-move"),
            TerminalNotCapable => say("terminal-not-capable"),
            TerminalClosed => say("terminal-closed"),
            Internal => say("internal-error"),
            NoDisplay => say("no-display"),
            MissingLibrary { library, package } => {
                say("missing-library").with("library", library).with("package", package)
            }
            DisplayIsSilent { variable } => say("display-is-silent").with("variable", variable),
            NoOpenGl => say("no-opengl"),
        }
    }
}

/// For clap, which speaks English.
impl Display for ValueError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&Language::ENGLISH.text(self.clone()))
    }
}

impl std::error::Error for ValueError {}

/// For serde, which does too.
impl Display for Damage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&Language::ENGLISH.text(self.clone()))
    }
}
