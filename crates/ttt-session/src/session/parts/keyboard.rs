//! Playing on a grid by keys: the cursor, and the number being typed.

use ttt_core::{Cell, Size};

use crate::keymap::{self, KeyAction};
use crate::message::Message;

/// On a board with no more cells than this, one digit is a whole number.
const ONE_DIGIT_CELLS: usize = 10;
const MAX_DIGITS: usize = 4;

pub(crate) struct Keyboard {
    cursor: Cell,
    /// A window hides the cursor until a key moves it.
    in_use: bool,
    always_in_use: bool,
    typed: String,
}

impl Keyboard {
    pub(crate) fn new(always_in_use: bool) -> Self {
        Self { cursor: Cell::new(0), in_use: false, always_in_use, typed: String::new() }
    }

    pub(crate) fn cursor(&self) -> Option<Cell> {
        (self.in_use || self.always_in_use).then_some(self.cursor)
    }

    pub(crate) fn notice(&self) -> Option<Message> {
        (!self.typed.is_empty()).then(|| Message::TypedNumber(self.typed.clone()))
    }

    pub(crate) fn move_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.typed.clear();
    }

    /// The cursor follows the pointer, so that either can take over from the other.
    pub(crate) fn follow_pointer(&mut self, cell: Cell, grid: Option<Size>) {
        self.follow(cell, grid, false);
    }

    pub(crate) fn follow_focus(&mut self, cell: Cell, grid: Option<Size>) {
        self.follow(cell, grid, true);
    }

    /// Acts on a key, and gives the cell that it chooses, if it chooses one.
    pub(crate) fn press(&mut self, action: KeyAction, grid: Size) -> Option<Cell> {
        match action {
            // The first key only shows where the cursor is.
            KeyAction::Choose if self.typed.is_empty() && self.cursor().is_none() => {
                self.in_use = true
            }
            KeyAction::Choose => return Some(self.choose(grid)),
            KeyAction::Move(right, down) => {
                self.move_to(grid.step(self.cursor, (right, down)).unwrap_or(self.cursor));
                self.in_use = true;
            }
            KeyAction::Digit(digit) if self.typed.len() < MAX_DIGITS => {
                self.typed.push(digit);
                return (grid.area() <= ONE_DIGIT_CELLS).then(|| self.choose(grid));
            }
            KeyAction::Erase => drop(self.typed.pop()),
            KeyAction::Cancel => self.typed.clear(),
            KeyAction::Digit(_) | KeyAction::Command(_) => {}
        }
        None
    }

    fn follow(&mut self, cell: Cell, grid: Option<Size>, in_use: bool) {
        if grid.is_some_and(|grid| grid.contains(cell)) {
            self.move_to(cell);
            self.in_use = in_use;
        }
    }

    /// The typed cell, or else the one under the cursor.
    fn choose(&mut self, grid: Size) -> Cell {
        let cell = keymap::parse_cell(&self.typed).unwrap_or(self.cursor);
        self.move_to(if grid.contains(cell) { cell } else { self.cursor });
        cell
    }
}
