//! What a player does in a game, and when.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ttt_core::Cell;
use ttt_core::catch::Point;

/// What a player does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Marks a cell or turns a card.
    Choose(Cell),
    /// Takes back the last move that a person made, and the computer's answer to it.
    Undo,
    /// Makes again the moves that one undo took back.
    Redo,
    /// Moves the pointer in the arena, or with `None` out of it.
    Point(Option<Point>),
    /// Presses the pointer in the arena.
    Press(Point),
    /// Puts a finger down in the arena.
    Touch(Point),
}

/// A move as a save holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedMove {
    cell: usize,
    pub(crate) ms: u64,
}

impl TimedMove {
    /// The largest whole number that every reader of JSON can hold.
    pub(crate) const MAX_MS: u64 = 1 << 53;

    /// A move that was made at a time.
    pub fn new(cell: Cell, at: Duration) -> Self {
        Self { cell: cell.index(), ms: (at.as_millis() as u64).min(Self::MAX_MS) }
    }

    /// Where it was made.
    pub fn cell(self) -> Cell {
        Cell::new(self.cell)
    }

    pub(crate) fn action(self) -> Action {
        Action::Choose(self.cell())
    }

    pub(crate) fn time(self) -> Duration {
        Duration::from_millis(self.ms)
    }
}
