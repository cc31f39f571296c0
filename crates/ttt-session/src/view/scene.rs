//! The middle of the screen, for each game.

use std::sync::Arc;

use ttt_core::catch::{self, Point};
pub use ttt_core::memory::Card;
use ttt_core::tictactoe::Mark;
use ttt_core::{Cell, Size};

use super::form::Form;
use crate::deck::Entry;

/// The middle of the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    /// Tic-tac-toe.
    Board(Board),
    /// Memory.
    Cards(Cards),
    /// Catch Me If You Can.
    Arena(Arena),
    /// A setup screen.
    Setup(Form),
}

/// A tic-tac-toe board.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Its columns and rows.
    pub size: Size,
    /// Every cell, row by row.
    pub squares: Vec<Square>,
    /// The two ends of each winning line.
    pub strikes: Vec<[Cell; 2]>,
    /// The last move.
    pub last: Option<Cell>,
    /// The mark that a press would make now.
    pub next: Option<Mark>,
    /// The cell that a hint points at.
    pub hint: Option<Cell>,
}

/// One cell of a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    /// Nobody has played here.
    Free,
    /// Free, and the analysis knows what playing here leads to.
    Judged(Prospect),
    /// It holds a mark.
    Marked(Mark),
    /// It holds one of the winning marks.
    Winning(Mark),
}

/// What a move leads to for the player who makes it, if both play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the words say it")]
pub enum Prospect {
    Win,
    Draw,
    Loss,
}

/// Memory's cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Cards {
    /// Its columns and rows.
    pub size: Size,
    /// Every card, row by row.
    pub cards: Vec<Card>,
    /// The deck's entries that were dealt, in an order that says nothing about where they lie.
    pub entries: Arc<[Entry]>,
    /// The card that was turned last.
    pub last: Option<Cell>,
    /// The card that a hint points at.
    pub hint: Option<Cell>,
}

impl Cards {
    /// What a card shows, if it is face up.
    pub fn entry(&self, card: Card) -> Option<&Entry> {
        match card {
            Card::Down => None,
            Card::Up(face) | Card::Matched(face) => self.entries.get(face.index()),
        }
    }
}

/// Catch's arena.
#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    /// The buttons. The first is number 1, and later ones lie on top.
    pub buttons: Vec<catch::Button>,
    /// The place in `buttons` of the one to catch next, until the round is over.
    pub wanted: Option<usize>,
}

impl Arena {
    /// The place in `buttons` of the one that a press here would catch.
    pub fn button_at(&self, point: Point) -> Option<usize> {
        catch::button_at(&self.buttons, point)
    }
}
