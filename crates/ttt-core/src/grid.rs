//! The rectangle of cells that tic-tac-toe and Memory are played on.

use core::fmt;
use core::num::IntErrorKind;
use core::str::FromStr;

/// A place on a board, numbered from 0, row by row.
///
/// Any number makes a `Cell`; it is the game that says whether the cell is on its board.
///
/// ```
/// assert_eq!(ttt_core::Cell::new(4).index(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(usize);

impl Cell {
    /// The cell with this number.
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    /// The cell's number.
    pub const fn index(self) -> usize {
        self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many columns and rows a board has.
///
/// ```
/// use ttt_core::{Cell, Size};
///
/// let size: Size = "4x3".parse()?;
/// assert_eq!(size.area(), 12);
/// assert_eq!(size.cell(1, 2), Some(Cell::new(9)));
/// assert_eq!("4".parse::<Size>()?, Size::new(4, 4)?);
/// # Ok::<(), ttt_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    cols: usize,
    rows: usize,
}

impl Size {
    /// The longest side of any board. Each game has tighter limits of its own.
    pub const MAX_SIDE: usize = 100;

    /// A size with 1 to [`Size::MAX_SIDE`] columns and rows.
    ///
    /// # Errors
    ///
    /// If a side is 0, or longer than that.
    pub fn new(cols: usize, rows: usize) -> Result<Self, SizeError> {
        match (cols.min(rows), cols.max(rows)) {
            (0, _) => Err(SizeError::Empty),
            (_, longer) if longer > Self::MAX_SIDE => Err(SizeError::TooLarge),
            _ => Ok(Self { cols, rows }),
        }
    }

    pub(crate) const fn square(side: usize) -> Self {
        Self { cols: side, rows: side }
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.cols * self.rows
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.0 < self.area()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(Cell)
    }

    /// The cell at a column and a row, both counted from 0.
    pub fn cell(self, col: usize, row: usize) -> Option<Cell> {
        (col < self.cols && row < self.rows).then(|| Cell(row * self.cols + col))
    }

    /// The column and the row of a cell, both counted from 0.
    pub const fn col_row(self, cell: Cell) -> (usize, usize) {
        (cell.0 % self.cols, cell.0 / self.cols)
    }

    /// The cell so many columns to the right and rows down, unless either is off the board.
    pub fn step(self, cell: Cell, (right, down): (isize, isize)) -> Option<Cell> {
        let (col, row) = self.contains(cell).then(|| self.col_row(cell))?;
        self.cell(col.checked_add_signed(right)?, row.checked_add_signed(down)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| {
            text.trim().parse::<usize>().map_err(|error| match error.kind() {
                IntErrorKind::PosOverflow => SizeError::TooLarge,
                _ => SizeError::Unreadable,
            })
        };
        let (cols, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(cols)?, side(rows)?)
    }
}

/// Why something is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is neither `COLSxROWS` nor one number.
    Unreadable,
    /// A side is 0.
    Empty,
    /// A side is longer than [`Size::MAX_SIDE`].
    TooLarge,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => f.write_str("write a size as COLSxROWS, such as 4x3"),
            Self::Empty => f.write_str("a board needs at least one column and one row"),
            Self::TooLarge => write!(f, "no board has a side longer than {}", Size::MAX_SIDE),
        }
    }
}

impl core::error::Error for SizeError {}
