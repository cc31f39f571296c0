//! Naming a cell as on a chessboard.

use core::fmt;

use crate::{Cell, Size};

/// A column's letter, from `a` at the left, and a row's number, from 1 at the bottom.
///
/// ```
/// use ttt_core::{Cell, Coordinates, Size};
///
/// let size = Size::new(15, 15)?;
/// assert_eq!(Coordinates::parse("h8").and_then(|h8| h8.cell(size)), Some(Cell::new(112)));
/// assert_eq!(Coordinates::of(Cell::new(0), size).unwrap().to_string(), "a15");
/// # Ok::<(), ttt_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coordinates {
    letter: u8,
    row: usize,
}

impl Coordinates {
    /// Those of a cell, unless it is off the board or to the right of column `z`.
    pub fn of(cell: Cell, size: Size) -> Option<Self> {
        let (col, row) = size.contains(cell).then(|| size.col_row(cell))?;
        Some(Self { letter: (b'a'..=b'z').nth(col)?, row: size.rows() - row })
    }

    /// Reads a letter, in either case, and the digits after it.
    pub fn parse(text: &str) -> Option<Self> {
        let (letter, digits) = text.as_bytes().split_first()?;
        if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        Some(Self { letter: letter.to_ascii_lowercase(), row: text[1..].parse().ok()? })
    }

    /// The cell that they name, unless that is off the board.
    pub fn cell(self, size: Size) -> Option<Cell> {
        size.cell(usize::from(self.letter - b'a'), size.rows().checked_sub(self.row)?)
    }

    /// The column's letter, in lower case.
    pub fn column(self) -> char {
        char::from(self.letter)
    }

    /// The row's number.
    pub fn row(self) -> usize {
        self.row
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column(), self.row)
    }
}
