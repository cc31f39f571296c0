//! Playing on a grid by keys: the cursor, and the number or the coordinates being typed.

use std::time::Duration;

use ttt_core::{Cell, Coordinates, Size};

use crate::command::Command;
use crate::keymap::{self, KeyAction};
use crate::message::Message;

/// On a board with no more cells than this, one digit is a whole number.
const ONE_DIGIT_CELLS: usize = 10;
const MAX_DIGITS: usize = 4;
const MAX_ROW_DIGITS: usize = 2;
/// How long a letter that is both a column and a command waits for a row's number.
const TIME_FOR_ROW: Duration = Duration::from_millis(900);

pub(crate) struct Keyboard {
    cursor: Cell,
    /// A window hides the cursor until a key moves it.
    in_use: bool,
    always_in_use: bool,
    column: Option<Column>,
    digits: String,
}

/// The last letter typed, which is a column if digits follow it.
struct Column {
    letter: char,
    /// The command that it is otherwise, and when it will be taken for that.
    command: Option<(Command, Duration)>,
    /// Whether it has moved the cursor, which is most likely all that it was for.
    has_moved: bool,
}

impl Keyboard {
    pub(crate) fn new(always_in_use: bool) -> Self {
        Self {
            cursor: Cell::new(0),
            in_use: false,
            always_in_use,
            column: None,
            digits: String::new(),
        }
    }

    pub(crate) fn cursor(&self) -> Option<Cell> {
        (self.in_use || self.always_in_use).then_some(self.cursor)
    }

    pub(crate) fn notice(&self) -> Option<Message> {
        match (&self.column, self.digits.is_empty()) {
            (None, true) | (Some(Column { has_moved: true, .. }), true) => None,
            (None, false) => Some(Message::TypedNumber(self.digits.clone())),
            (Some(column), true) => Some(Message::TypedColumn(column.letter)),
            (Some(_), false) => Some(Message::TypedCell(self.typed())),
        }
    }

    pub(crate) fn move_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.forget_typing();
    }

    pub(crate) fn forget_typing(&mut self) {
        self.column = None;
        self.digits.clear();
    }

    /// The cursor follows the pointer, so that either can take over from the other.
    pub(crate) fn follow_pointer(&mut self, cell: Cell, grid: Option<Size>) {
        self.follow(cell, grid, false);
    }

    pub(crate) fn follow_focus(&mut self, cell: Cell, grid: Option<Size>) {
        self.follow(cell, grid, true);
    }

    /// Takes a letter that names a column. The cursor moves at once, but a command has to wait.
    pub(crate) fn type_column(
        &mut self,
        letter: char,
        action: Option<KeyAction>,
        grid: Size,
        now: Duration,
    ) {
        let command = match action {
            Some(KeyAction::Command(command)) => Some((command, now + TIME_FOR_ROW)),
            _ => None,
        };
        let step = action.filter(|action| matches!(action, KeyAction::Move(..)));
        if let Some(step) = step {
            self.press(step, grid);
        }
        self.digits.clear();
        self.column = Some(Column { letter, command, has_moved: step.is_some() });
    }

    /// When the letter that is waiting for a row will be taken for its command.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        Some(self.column.as_ref()?.command?.1)
    }

    pub(crate) fn take_waiting_command(&mut self) -> Option<Command> {
        Some(self.column.take_if(|column| column.command.is_some())?.command?.0)
    }

    /// Acts on a key, and gives the cell that it chooses, if it chooses one.
    pub(crate) fn press(&mut self, action: KeyAction, grid: Size) -> Option<Cell> {
        match action {
            // The first key only shows where the cursor is.
            KeyAction::Choose if self.digits.is_empty() && self.cursor().is_none() => {
                self.in_use = true
            }
            KeyAction::Choose if matches!(self.notice(), Some(Message::TypedColumn(_))) => {}
            KeyAction::Choose => return Some(self.choose(grid)),
            KeyAction::Move(right, down) => {
                self.move_to(grid.step(self.cursor, (right, down)).unwrap_or(self.cursor));
                self.in_use = true;
            }
            KeyAction::Digit(digit) if self.digits.len() < MAX_DIGITS => {
                self.type_digit(digit, grid);
                let is_whole = self.column.is_none() && grid.area() <= ONE_DIGIT_CELLS;
                return is_whole.then(|| self.choose(grid));
            }
            KeyAction::Erase if !self.digits.is_empty() => drop(self.digits.pop()),
            KeyAction::Erase | KeyAction::Cancel => self.forget_typing(),
            KeyAction::Digit(_) | KeyAction::Command(_) => {}
        }
        None
    }

    fn type_digit(&mut self, digit: char, grid: Size) {
        self.digits.push(digit);
        // No row has so many digits, so this is a cell's number after a move of the cursor.
        self.column.take_if(|_| self.digits.len() > MAX_ROW_DIGITS);
        if let Some(column) = &mut self.column {
            column.command = None;
        }
        self.cursor =
            self.typed_cell(grid).filter(|&cell| grid.contains(cell)).unwrap_or(self.cursor);
    }

    fn typed(&self) -> String {
        self.column.iter().map(|column| column.letter).chain(self.digits.chars()).collect()
    }

    fn typed_cell(&self, grid: Size) -> Option<Cell> {
        match Coordinates::parse(&self.typed()) {
            Some(coordinates) => Some(coordinates.cell(grid).unwrap_or(Cell::new(usize::MAX))),
            None => keymap::parse_cell(&self.digits),
        }
    }

    fn follow(&mut self, cell: Cell, grid: Option<Size>, in_use: bool) {
        if grid.is_some_and(|grid| grid.contains(cell)) {
            self.move_to(cell);
            self.in_use = in_use;
        }
    }

    /// The typed cell, or else the one under the cursor.
    fn choose(&mut self, grid: Size) -> Cell {
        let cell = self.typed_cell(grid).unwrap_or(self.cursor);
        self.move_to(if grid.contains(cell) { cell } else { self.cursor });
        cell
    }
}
