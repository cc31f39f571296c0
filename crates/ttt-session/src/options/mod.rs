//! What the player asked for at the start. The manual says what each option does.

mod address;
mod table;

use std::ffi::OsStr;
use std::path::PathBuf;

use ttt_core::Tier;
use ttt_engine::Level;
use ttt_games::rules::{About, Preset, RuleOptions};
use ttt_games::{Seat, games};
use ttt_words::{Language, Phrase, say};

pub use self::address::{WORDS, is_about_game, is_option};
pub use self::table::{Read, Spec, TABLE};
use crate::theme::Theme;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub mode: Option<Mode>,
    /// The saved game that is to be resumed or replayed.
    pub file: Option<PathBuf>,
    pub rules: RuleOptions,
    pub players: Vec<Seat>,
    pub vs: Option<Level>,
    pub seed: Option<u64>,
    pub tier: Option<Tier>,
    pub student_id: Option<String>,
    pub deck: Option<PathBuf>,
    /// The packed list of a link.
    pub words: Option<String>,
    pub save: Option<PathBuf>,
    pub theme: Option<Theme>,
    pub sound: Option<bool>,
    pub language: Option<Language>,
    pub ascii: bool,
    /// What to tell the player of slips in an address.
    pub notices: Vec<Phrase>,
    /// The names of the options that were given and fit only some games.
    given: Vec<&'static str>,
}

/// The first word of a command line.
#[derive(Clone, Copy, Debug)]
pub enum Mode {
    Play(&'static About, &'static Preset),
    Resume,
    Replay,
}

impl Options {
    /// Reads the value of one option.
    pub fn set(&mut self, spec: &Spec, value: &OsStr) -> Result<(), Phrase> {
        match spec.read {
            Read::Text(read) => read(self, &value.to_string_lossy())?,
            Read::Word(words, read) => read(self, place_among(&words(), &value.to_string_lossy())?),
            Read::Path(read) => read(self, value.into()),
            Read::Switch(read) => read(self),
        }
        self.given.extend((!spec.is_general).then_some(spec.name));
        Ok(())
    }

    /// Checks that the options fit the game and each other, as far as that needs no file.
    pub fn check(&self) -> Result<(), Phrase> {
        let mode = self.mode.unwrap_or(Mode::Play(games::TICTACTOE, &games::TICTACTOE.presets[0]));
        let mut given = self.file.iter().map(|_| FILE).chain(self.given.iter().copied());
        if let Some(name) = given.find(|name| !mode.takes(name)) {
            let fits = Phrase::one_of(Mode::all().filter(|mode| mode.takes(name)).map(Mode::word));
            let option =
                if name == FILE { say!("option-file") } else { format!("--{name}").into() };
            return Err(say!(
                "option-does-not-fit",
                option = option,
                mode = mode.word(),
                fits = fits
            ));
        }
        match (mode, self.vs, &self.players[..]) {
            (Mode::Replay, ..) if self.file.is_none() => Err(say!("replay-needs-file")),
            (_, None, _) | (.., [] | [Seat::Person(_)]) => Ok(()),
            _ => Err(say!("vs-with-more-seats")),
        }
    }

    /// The seats that `--player` and `--vs` ask for, if they ask for any.
    pub(crate) fn seats(&self) -> Option<Vec<Seat>> {
        match self.vs {
            Some(level) => {
                Some(vec![self.players.first().cloned().unwrap_or_default(), Seat::Computer(level)])
            }
            None => Some(self.players.clone()).filter(|players| !players.is_empty()),
        }
    }
}

const FILE: &str = "file";

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        games::presets()
            .map(|(game, preset)| Self::Play(game, preset))
            .chain([Self::Resume, Self::Replay])
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Play(_, preset) => preset.word,
            Self::Resume => "resume",
            Self::Replay => "replay",
        }
    }

    /// Its line in `--help`.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Play(_, preset) => preset.summary,
            Self::Resume => "Go on with the last unfinished game, or with FILE",
            Self::Replay => "Step through the game in FILE",
        }
    }

    fn takes(self, option: &str) -> bool {
        match self {
            Self::Play(game, _) => game.takes(option),
            Self::Resume => [FILE, "save"].contains(&option),
            Self::Replay => option == FILE,
        }
    }
}

fn place_among(words: &[&str], typed: &str) -> Result<usize, Phrase> {
    let place = words.iter().position(|word| word.eq_ignore_ascii_case(typed));
    place.ok_or_else(|| say!("not-one-of", words = Phrase::list(words.iter().copied())))
}
