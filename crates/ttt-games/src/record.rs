//! The one record of a game. A save, a replay, a search and a room all hold this and nothing else.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ttt_core::{Cell, Rng};
use ttt_decks::Deal;
use ttt_words::Phrase;

use crate::series::Series;
use crate::setup::Setup;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub setup: Setup,
    /// It decides the computer's moves, and the seed of the next game.
    pub seed: u64,
    pub deal: Option<Deal>,
    /// The seat that makes the first move.
    pub opener: usize,
    pub moves: Vec<TimedMove>,
    /// The moves that were taken back, in the order in which Redo would make them again.
    pub undone: Vec<Cell>,
    /// A copy of the players' series without this game, so that a file or a room can carry the score
    /// to another device. The session keeps the series itself.
    pub series: Series,
    /// Whether a hint, a restart or the computer has helped, so that the result is no best.
    pub is_assisted: bool,
    /// Whether the game's clock has stood still, so that its time is not the true one.
    pub is_interrupted: bool,
    /// Whether only the turned cards are true, as in a guest's copy of a room's game.
    pub is_partial: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedMove {
    pub(crate) cell: usize,
    pub(crate) ms: u64,
}

impl Record {
    /// The record of a new game, with its cards dealt if it has any.
    pub fn deal(setup: &Setup, seed: u64) -> Result<Self, Phrase> {
        Ok(Self {
            setup: Setup { seats: setup.players(), ..setup.clone() },
            seed,
            deal: setup.rules.dealer().map(|dealer| dealer.deal(seed, setup.tier)).transpose()?,
            opener: setup.first.unwrap_or(0),
            moves: Vec::new(),
            undone: Vec::new(),
            series: Series::default(),
            is_assisted: false,
            is_interrupted: false,
            is_partial: false,
        })
    }

    /// The same game as it stood after so many moves.
    pub fn first_moves(&self, count: usize) -> Self {
        let moves = self.moves.iter().copied().take(count).collect();
        Self { moves, undone: Vec::new(), ..self.clone() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.moves.iter().map(|timed| timed.cell())
    }

    /// Whether anyone has moved in it, even if that was taken back.
    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty() || !self.undone.is_empty()
    }

    /// Whether this is the other record's game, after the same moves or after more.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.seed, &self.deal) == (earlier.seed, &earlier.deal)
            && self.setup.has_same_rules(&earlier.setup)
            && self.moves.starts_with(&earlier.moves)
    }

    /// Whether the two have the same players and moves. Their copies of the series may differ.
    pub fn is_same_game(&self, other: &Self) -> bool {
        (&self.moves, &self.undone) == (&other.moves, &other.undone)
            && self.continues(other)
            && self.setup.to_json() == other.setup.to_json()
    }

    /// Each game's seed follows from the last, so one `--seed` repeats a whole sitting.
    pub fn next_seed(&self) -> u64 {
        Self::seed_from(Rng::new(self.seed).next_u64())
    }

    /// Makes a seed below 2^53, which every reader of JSON can hold.
    pub fn seed_from(random: u64) -> u64 {
        random >> 11
    }
}

impl TimedMove {
    /// The largest whole number that every reader of JSON can hold.
    pub(crate) const MAX_MS: u64 = 1 << 53;

    pub fn cell(self) -> Cell {
        Cell::new(self.cell)
    }

    pub fn time(self) -> Duration {
        Duration::from_millis(self.ms)
    }
}
