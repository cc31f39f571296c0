//! The trait that every game implements.

use std::fmt::Debug;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ttt_core::Size;
use ttt_core::memory::DealError;
use ttt_engine::Level;

use super::rows::{SetupRows, Tile};
use crate::command::{Command, GameId};
use crate::control::Edit;
use crate::deck::{Deck, DeckSource};
use crate::error::{Damage, UsageError};
use crate::event::{Ending, Event};
use crate::flags::{Flag, Flags};
use crate::message::Message;
use crate::moves::{Action, TimedMove};
use crate::refusal::Refusal;
use crate::room::{CardPicture, ReceivedPictures};
use crate::search::{Question, Work};
use crate::seat::Seat;
use crate::view::{Caption, Scene};

/// A game with its players. The session does the rest: keys, turns against the computer, the
/// chooser, keeping, replay and records.
pub trait Game: Debug + Sized + 'static {
    /// What the player chooses before a game. The settings file holds it.
    type Setup: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// The fields of a save, other than the seed and the moves.
    type Saved: Serialize + DeserializeOwned;

    /// The facts that never change.
    const ABOUT: About;

    /// The ways in which the game is offered. The first one's word is the game's id.
    fn presets() -> Vec<Preset>;

    /// The word of the preset that a setup belongs to.
    fn preset_of(_setup: &Self::Setup) -> &'static str {
        Self::ABOUT.id.0
    }

    /// The setup, changed so that it belongs to another preset.
    fn with_preset(setup: &Self::Setup, _word: &str) -> Self::Setup {
        setup.clone()
    }

    /// The rules, in two sentences.
    fn rules(setup: &Self::Setup) -> Message;

    /// The window's title. There is no `game` in the chooser.
    fn title(game: Option<&Self>, setup: &Self::Setup, student_id: Option<&str>) -> Message;

    /// The words on a command's button, if this game has its own.
    fn label(_command: Command) -> Option<Message> {
        None
    }

    /// The oldest format of saves and settings that can hold a setup.
    fn format(_setup: &Self::Setup) -> u64 {
        1
    }

    /// The setup with whatever the flags ask for.
    ///
    /// # Errors
    ///
    /// If the game cannot be played like that.
    fn with_flags(setup: &Self::Setup, _flags: &Flags) -> Result<Self::Setup, UsageError> {
        Ok(setup.clone())
    }

    /// The game's own rows of the chooser.
    fn setup_rows(_setup: &Self::Setup, _deck: &Deck) -> SetupRows {
        SetupRows::default()
    }

    /// The setup after an edit of those rows, or `None` if the control is at its limit.
    fn edited(_setup: &Self::Setup, _edit: &Edit, _deck: &Deck) -> Option<Self::Setup> {
        None
    }

    /// Where the setup's deck comes from.
    fn deck(_setup: &Self::Setup) -> DeckSource {
        DeckSource::default()
    }

    /// The setup with another deck, on a board that the deck can fill.
    fn with_deck(setup: &Self::Setup, _deck: &Deck) -> Self::Setup {
        setup.clone()
    }

    /// A new game, which follows the `last` one of its kind.
    ///
    /// # Errors
    ///
    /// If the deck cannot fill the board.
    fn new(
        setup: &Self::Setup,
        deck: &Deck,
        seed: u64,
        last: Option<&Self>,
    ) -> Result<Self, DealError>;

    /// The setup that this game was started with.
    fn setup(&self) -> Self::Setup;

    /// The same game from its start.
    fn restarted(&self) -> Self;

    /// Who is playing, in the order of the scoreboard.
    fn seats(&self) -> &[Seat] {
        &[]
    }

    /// Puts another player in one of the [seats](Game::seats). The game goes on as it stands.
    fn reseat(&mut self, _index: usize, _seat: Seat) {}

    /// How far the game has come.
    fn progress(&self) -> Progress;

    /// Acts for whoever is to move, and says what happened. The session adds [`Event::Ended`].
    ///
    /// # Errors
    ///
    /// If the rules forbid it, and then nothing has changed.
    fn act(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Refusal>;

    /// Why one of the game's commands can do nothing just now, if it cannot.
    fn refusal(&self, _command: Command) -> Option<Refusal> {
        None
    }

    /// Asks the engine. `None` if there is no answer in this position.
    fn ask(&mut self, _question: Question, _seed: u64) -> Option<Work> {
        None
    }

    /// Lets time pass, and says what happened.
    fn advance(&mut self, _now: Duration) -> Vec<Event> {
        Vec::new()
    }

    /// When the game will next change by itself.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// The time that the player is up against, once it has started.
    fn clock(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// The result so far, in a game that has records.
    fn score(&self) -> Option<Score> {
        None
    }

    /// What to draw.
    fn scene(&self) -> Scene;

    /// The words around it.
    fn caption(&self, now: Duration) -> Caption<Message>;

    /// Every move so far. Playing them in the [restarted](Game::restarted) game gives this one.
    fn moves(&self) -> Vec<TimedMove>;

    /// What a save needs besides the moves, or `None` if the game is never saved.
    fn save(&self) -> Option<Self::Saved>;

    /// The oldest format that can hold this game.
    fn save_format(&self) -> u64 {
        Self::format(&self.setup())
    }

    /// The game that a save holds. Use [`play_moves`], so that no file can break the rules.
    ///
    /// # Errors
    ///
    /// If the values make no sense.
    fn load(saved: Self::Saved, moves: &[TimedMove]) -> Result<Self, Damage>;

    /// What a guest in a room may know besides the moves. A game that hides something has less.
    fn guest_fields(&self) -> Value {
        serde_json::json!(self.save())
    }

    /// A game that looks as the one did that gave these [fields](Game::guest_fields).
    ///
    /// # Errors
    ///
    /// If the values make no sense.
    fn load_for_guest(
        fields: Value,
        moves: &[TimedMove],
        _pictures: &ReceivedPictures,
    ) -> Result<Self, Damage> {
        Self::load(serde_json::from_value(fields)?, moves)
    }

    /// The pictures that a room passes on to its guests, each once its cell has been chosen.
    fn pictures(&self) -> Vec<CardPicture> {
        Vec::new()
    }
}

/// The facts about a game that never change.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// Its word on the command line and in files.
    pub id: GameId,
    /// The flags that fit it. With `--deck` it is dealt from one, and with `--save` it is kept.
    pub flags: &'static [Flag],
    /// Which it has of Restart, Undo, Redo, Hint and Analyse.
    pub commands: &'static [Command],
    /// The commands that stand by its board. The others are in the menu.
    pub buttons: &'static [Command],
    /// Whether it is a race for the pointer: no prompt has it, and it waits while it is hidden.
    pub needs_pointer: bool,
    /// Whether the chooser comes before its first game.
    pub starts_with_setup: bool,
    /// How long the computer takes over a move, so that a person can follow what it does.
    pub computer_pace: Duration,
}

/// One way in which a game is offered.
#[derive(Clone, Debug)]
pub struct Preset {
    /// Its word on the command line.
    pub word: &'static str,
    /// Its line in `--help`.
    pub summary: &'static str,
    /// Its tile in the chooser.
    pub tile: Tile,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The size of the grid, in a game that has one.
    pub grid: Option<Size>,
    /// Whether the grid's cells also go by coordinates.
    pub has_coordinates: bool,
    /// How the game ended, if it has.
    pub ending: Option<Ending>,
    /// The seat of whoever is to move.
    pub turn: usize,
    /// The level of the computer whose turn it is, if it is a computer's.
    pub computer: Option<Level>,
    /// Whether nobody may move before the game's deadline.
    pub paused: bool,
    /// Whether it is a tier of the classroom exercise, which has no extras.
    pub is_exercise: bool,
    /// Whether it carries a score for the next game to go on from.
    pub has_series: bool,
}

/// A result for the records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Which results it is compared with, such as those on a board of one size.
    pub category: String,
    /// How good it is.
    pub measure: Measure,
    /// Whether the player had help, so that it can set no record.
    pub assisted: bool,
}

/// What a [`Score`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Less is better.
    Time {
        /// The time on the game's clock.
        ms: u64,
        /// What decides between equal times, with its name in the records file.
        tie_break: (&'static str, usize),
    },
    /// More is better.
    Points(usize),
}

impl About {
    pub(crate) fn uses_deck(&self) -> bool {
        self.flags.contains(&Flag::Deck)
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.flags.contains(&Flag::Save)
    }
}

/// Plays a save's moves in a game that is at its start.
///
/// # Errors
///
/// If a move is illegal, or earlier than the one before it.
pub fn play_moves<G: Game>(mut game: G, moves: &[TimedMove]) -> Result<G, Damage> {
    let mut range = 0..=TimedMove::MAX_MS;
    for (timed, number) in moves.iter().zip(1..) {
        if !range.contains(&timed.ms) {
            return Err(Damage::MoveOutOfTime { number, range });
        }
        let played = game.act(timed.action(), timed.time());
        played.map_err(|refusal| Damage::IllegalMove { number, refusal })?;
        range = timed.ms..=TimedMove::MAX_MS;
    }
    Ok(game)
}
