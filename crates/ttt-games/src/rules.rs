//! What a game says about itself before it is played. Each game's module has one [`About`], and one
//! type that implements [`Rules`].

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use ttt_core::{Size, Tier};
use ttt_decks::{Deal, Deck, DeckSource};
use ttt_words::Phrase;

use crate::field::Field;
use crate::game::Game;
use crate::scene::Scene;

/// The facts about a game that never change.
#[derive(Debug)]
pub struct About {
    /// The game's word in files, which is also that of its first preset.
    pub id: &'static str,
    pub presets: &'static [Preset],
    /// The names of the options that fit it.
    pub options: &'static [&'static str],
    pub kind: GameKind,
    /// Whether its computer player can also analyse a position and review a game.
    pub has_analysis: bool,
    /// How long the computer takes over a move, so that a person can follow what it does.
    pub computer_pace: Duration,
    /// Reads what [`Rules::to_json`] wrote.
    pub read_rules: fn(Value) -> Result<Arc<dyn Rules>, Phrase>,
}

/// Who plays a game and how, which decides what the session offers around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// X and O take turns. They can undo a move, and their games make a series.
    Duel,
    /// Any number of players sit at a table, so the chooser comes before the first game.
    Table,
    /// One person races with the pointer. It has no seats, is never saved, and waits while hidden.
    Race,
}

/// One way in which a game is offered, such as gomoku for tic-tac-toe.
#[derive(Debug)]
pub struct Preset {
    /// Its word on the command line.
    pub word: &'static str,
    /// Its line in `--help`.
    pub summary: &'static str,
    pub rules: fn() -> Arc<dyn Rules>,
    pub tile: fn() -> Tile,
}

/// How the chooser shows a game or a deck.
pub struct Tile {
    pub name: Phrase,
    pub detail: Phrase,
    pub picture: Scene,
}

/// The options that change a game's rules, as they were given at the start.
#[derive(Clone, Debug, Default)]
pub struct RuleOptions {
    pub size: Option<Size>,
    pub win: Option<usize>,
    pub peek: Option<Duration>,
    pub dodge: Option<Duration>,
    pub endless: bool,
}

/// What a game needs to start, besides its rules.
pub struct Opening<'a> {
    pub players: usize,
    pub tier: Option<Tier>,
    pub seed: u64,
    pub deal: Option<&'a Deal>,
}

/// What is chosen before a game, other than who plays: its board, its timers and so on.
///
/// A value never changes. Each method that sets something returns new rules.
pub trait Rules: Debug + Send + Sync {
    fn about(&self) -> &'static About;

    /// Makes the game as it is before the first move.
    fn start(&self, opening: Opening) -> Result<Box<dyn Game>, Phrase>;

    /// Explains the game in two sentences.
    fn explanation(&self) -> Phrase;

    fn preset(&self) -> &'static Preset {
        &self.about().presets[0]
    }

    /// How many seats a tier of the exercise has, or why these rules do not suit a tier.
    fn seats_in(&self, _: Tier) -> Result<usize, Phrase> {
        Ok(0)
    }

    /// The window's title. A student's ID is there only where `--student-id` or a tier gives one.
    fn title(&self, _student_id: Option<&str>) -> Phrase {
        (self.preset().tile)().name
    }

    /// The game's own fields under `setup` in a save, and in the settings.
    fn to_json(&self) -> Value {
        json!({})
    }

    /// What the chooser lets the player set.
    fn fields(&self) -> Vec<Field> {
        Vec::new()
    }

    /// Sets one of the [fields](Self::fields). It gives `None` if the value is not allowed.
    fn set(&self, _field: &str, _value: u64) -> Option<Arc<dyn Rules>> {
        None
    }

    fn with_options(&self, _options: &RuleOptions) -> Result<Arc<dyn Rules>, Phrase> {
        (self.about().read_rules)(self.to_json())
    }

    /// What sets a result under these rules apart from others of its [category](crate::game::Score).
    /// It is empty for the usual rules.
    fn variant(&self) -> String {
        String::new()
    }

    fn dealer(&self) -> Option<&dyn Dealer> {
        None
    }
}

/// The part of the rules that only a game with cards has.
pub trait Dealer {
    fn source(&self) -> &DeckSource;

    /// The deck, unless it is in a file that has not been read yet.
    fn deck(&self) -> Option<Deck>;

    fn with_deck(&self, deck: Deck) -> Arc<dyn Rules>;

    /// The same rules, on a board that is small enough for the deck to fill.
    fn fitted(&self) -> Arc<dyn Rules>;

    fn deal(&self, seed: u64, tier: Option<Tier>) -> Result<Deal, Phrase>;
}

impl About {
    pub fn takes(&self, option: &str) -> bool {
        self.options.contains(&option)
    }
}
