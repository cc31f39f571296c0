//! All that a session starts from.

use std::path::PathBuf;

use crate::command::{GameId, PresetId};
use crate::deck::Deck;
use crate::error::{FileError, UsageError};
use crate::flags::{Flag, Flags};
use crate::game::AnySetup;
use crate::language::Language;
use crate::play::Play;
use crate::records::Records;
use crate::room::Update;
use crate::seat::Seat;
use crate::settings::Settings;

/// All that a session starts from. The platform has read whatever had to be read.
#[derive(Debug)]
pub struct Config {
    /// Where the session is played.
    pub place: Place,
    /// The games on offer, each as its usual setup.
    pub games: Vec<AnySetup>,
    /// What to show first.
    pub start: Start,
    /// Whether rooms can be opened here, and whether the first game is for one.
    pub rooms: Rooms,
    /// What the player asked for. [`Mode::check`] tells of flags that would be ignored.
    pub flags: Flags,
    /// The language of the system or the browser, which is English for a script.
    pub system_language: Language,
    /// Any number, for the first game's seed if the flags give none.
    pub random_seed: u64,
    /// What earlier runs left. With `None`, this run leaves nothing either.
    pub stored: Option<Stored>,
    /// The deck that [`Config::deck_path`] names.
    pub deck: Option<Result<Deck, FileError>>,
}

/// Where a session is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a window.
    Window,
    /// In the same, as a web page.
    Page,
    /// On the whole screen of a terminal.
    Terminal,
    /// At a prompt, by a person.
    Prompt,
    /// At a prompt, by a script.
    Pipe,
}

/// What a session shows first.
#[derive(Debug)]
pub enum Start {
    /// A new game, as it was last set up.
    New(GameId),
    /// A new game that is of this preset, whatever was last set up.
    Preset(PresetId),
    /// A saved game, to go on with. If it is also a kept one, it has that one's id.
    Resume(Play),
    /// A saved game, to step through.
    Replay(Play),
    /// The game of a room in which the platform has taken a seat.
    Room(Box<Update>),
}

/// Whether a session opens rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rooms {
    /// The platform has none.
    #[default]
    Never,
    /// When the player chooses a friend's device.
    WhenChosen,
    /// The same, and also for the first game.
    AtOnce,
}

/// What earlier runs left.
#[derive(Debug)]
pub struct Stored {
    /// The theme and each game's setup.
    pub settings: Settings,
    /// The best results.
    pub records: Records,
    /// The finished and the unfinished games, each oldest first.
    pub kept: Vec<Play>,
}

/// The first word of a command line: a [`Start`] before any file is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "as in `Start`")]
pub enum Mode {
    Preset(PresetId),
    Resume,
    Replay,
}

impl Config {
    /// The deck that the first game is dealt from, unless it needs none or a built-in one was
    /// remembered.
    pub fn deck_path(&self) -> Option<PathBuf> {
        let (Start::New(game) | Start::Preset(PresetId { game, .. })) = self.start else {
            return None;
        };
        let remembered =
            || Some(self.stored.as_ref()?.settings.setup(game)?.deck().path()?.to_owned());
        self.flags.deck.clone().or_else(remembered)
    }
}

impl Place {
    /// Whether there is a pointer, and room for forms.
    pub(crate) fn has_screen(self) -> bool {
        self.is_window() || self == Self::Terminal
    }

    /// Whether there are also sound and file dialogs.
    pub(crate) fn is_window(self) -> bool {
        matches!(self, Self::Window | Self::Page)
    }
}

impl Mode {
    /// Every mode that these games give.
    pub fn all(games: &[AnySetup]) -> impl Iterator<Item = Self> {
        let presets = games.iter().flat_map(|game| game.presets()).map(|(id, _)| Self::Preset(id));
        presets.chain([Self::Resume, Self::Replay])
    }

    /// As the command line has it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Preset(preset) => preset.word,
            Self::Resume => "resume",
            Self::Replay => "replay",
        }
    }

    /// Checks the flags, as far as that needs no file.
    ///
    /// # Errors
    ///
    /// If a flag does not fit this mode or another flag, or a replay has no file.
    pub fn check(self, flags: &Flags, games: &[AnySetup]) -> Result<(), UsageError> {
        if let Some(flag) = flags.given().find(|&flag| !self.takes(flag, games)) {
            let fits = Self::all(games).filter(|mode| mode.takes(flag, games)).map(Self::word);
            return Err(UsageError::FlagDoesNotFit {
                flag,
                mode: self.word(),
                fits: fits.collect(),
            });
        }
        if flags.vs.is_some() && !matches!(flags.players[..], [] | [Seat::Person(_)]) {
            return Err(UsageError::VsWithMoreSeats);
        }
        if self == Self::Replay && flags.file.is_none() {
            return Err(UsageError::ReplayNeedsFile);
        }
        Ok(())
    }

    fn takes(self, flag: Flag, games: &[AnySetup]) -> bool {
        match self {
            Self::Preset(preset) => AnySetup::find(games, preset.game.0)
                .is_some_and(|game| game.about().flags.contains(&flag)),
            Self::Resume => matches!(flag, Flag::File | Flag::Save),
            Self::Replay => flag == Flag::File,
        }
    }
}
