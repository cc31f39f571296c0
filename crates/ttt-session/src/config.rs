//! All that a session starts from. The platform has read whatever had to be read.

use std::path::PathBuf;

use ttt_games::rules::{About, Preset};
use ttt_games::{Record, Setup, games};
use ttt_words::{Language, Phrase};

use crate::abilities::Abilities;
use crate::files::DeckFile;
use crate::keeping::Stored;
use crate::options::Options;
use crate::own_decks;
use crate::room::{KeptSeat, RoomAddress, Ticket};

#[derive(Debug)]
pub struct Config {
    pub abilities: Abilities,
    pub start: Start,
    pub rooms: Rooms,
    /// What the player asked for, which wins over what is remembered.
    pub options: Options,
    pub system_language: Language,
    /// Any number. It gives the first game's seed, unless the options do.
    pub random: u64,
    /// What earlier runs left. With `None`, this run leaves nothing either.
    pub stored: Option<Stored>,
    /// What is at [`Config::deck_to_read`].
    pub deck: Option<Result<DeckFile, Phrase>>,
    /// The address of the page, if this is one.
    pub site: Option<String>,
}

/// What a session shows first.
#[derive(Debug)]
pub enum Start {
    /// A new game, as it was last set up. With a preset, it must be of that preset.
    New(&'static About, Option<&'static Preset>),
    Resume(Record),
    Replay(Record),
    /// The room at an address, or if that names none the screen that asks for a code.
    Join(RoomAddress),
    /// A seat that this device has kept.
    Seat(Ticket),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rooms {
    Never,
    /// The server has one room, and opens no other.
    OnlyJoining,
    /// A room opens when the player chooses a friend's device.
    WhenChosen,
    /// The first game is for a room too.
    AtOnce,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StartError {
    /// The options ask for something that cannot be.
    Usage(Phrase),
    /// A file or a room cannot be used.
    Failure(Phrase),
}

impl Config {
    /// A new game of tic-tac-toe, in English, that keeps nothing.
    pub fn new(abilities: Abilities) -> Self {
        Self {
            abilities,
            start: Start::New(games::TICTACTOE, None),
            rooms: Rooms::Never,
            options: Options::default(),
            system_language: Language::ENGLISH,
            random: 0,
            stored: None,
            deck: None,
            site: None,
        }
    }

    /// The first game's deck, if it is one that the platform must read.
    pub fn deck_to_read(&self) -> Option<PathBuf> {
        self.deck_path().filter(|path| self.options.words.is_none() && !own_decks::is_typed(path))
    }

    /// The deck that the options name, or else a remembered one that the first game is dealt from.
    pub(crate) fn deck_path(&self) -> Option<PathBuf> {
        let Start::New(game, _) = self.start else { return None };
        let remembered = self.stored.as_ref().map(|stored| stored.settings.setup(game));
        self.options.deck.clone().or(remembered.as_ref().and_then(Setup::deck_path).map(Into::into))
    }

    /// Starts in the newest kept seat that fits, if there is one. Where a room is asked for, a seat
    /// fits only if it has the game that the options name.
    pub fn prefer_seat(&mut self, fits: impl Fn(&KeptSeat) -> bool) {
        let has_game = |seat: &&KeptSeat| match (self.rooms, &self.start) {
            (Rooms::AtOnce, Start::New(_, Some(preset))) => {
                seat.known.game.setup.rules.preset().word == preset.word
            }
            (rooms, _) => rooms != Rooms::Never,
        };
        let seats = self.stored.iter().flat_map(|stored| &stored.seats);
        if let Some(seat) = seats.filter(has_game).rfind(|seat| fits(seat)) {
            self.start = Start::Seat(seat.ticket.clone());
        }
    }

    pub fn language(&self) -> Language {
        let remembered = self.stored.as_ref().and_then(|stored| stored.settings.language());
        self.options.language.or(remembered).unwrap_or(self.system_language)
    }
}
