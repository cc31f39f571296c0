//! What a game is played on, and what wins it.

use alloc::vec::Vec;
use core::fmt;

use crate::{Cell, Size};

/// A board, and how many marks in a row win on it. The default is 3x3 with three.
///
/// ```
/// use ttt_core::tictactoe::Rules;
///
/// let gomoku = Rules::for_size("15x15".parse()?)?;
/// assert_eq!(gomoku.win(), 5);
/// assert_eq!(Rules::default().lines().count(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    win: usize,
}

impl Rules {
    /// The longest side of a tic-tac-toe board.
    pub const MAX_SIDE: usize = 25;

    /// Rules in which `win` or more marks in a row win.
    ///
    /// # Errors
    ///
    /// If a side is longer than [`Rules::MAX_SIDE`], or no line of that length fits.
    pub fn new(size: Size, win: usize) -> Result<Self, RulesError> {
        let longer = size.cols().max(size.rows());
        if longer > Self::MAX_SIDE {
            Err(RulesError::TooLarge(size))
        } else if !(1..=longer).contains(&win) {
            Err(RulesError::WinDoesNotFit { size, win })
        } else {
            Ok(Self { size, win })
        }
    }

    /// The usual rules for a board: a line as long as its shorter side wins, or five if that is less.
    ///
    /// # Errors
    ///
    /// If a side is longer than [`Rules::MAX_SIDE`].
    pub fn for_size(size: Size) -> Result<Self, RulesError> {
        Self::new(size, size.cols().min(size.rows()).min(5))
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many marks in a row win.
    pub const fn win(self) -> usize {
        self.win
    }

    /// Every stretch of exactly [`Rules::win`] cells that wins when one player holds it.
    pub fn lines(self) -> impl Iterator<Item = Vec<Cell>> {
        // A single cell is the same line in every direction.
        let directions = if self.win == 1 { &Direction::ALL[..1] } else { &Direction::ALL[..] };
        self.size.cells().flat_map(move |start| {
            directions.iter().filter_map(move |direction| {
                let (right, down) = direction.step();
                (0..self.win as isize)
                    .map(|n| self.size.step(start, (right * n, down * n)))
                    .collect()
            })
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: Size::square(3), win: 3 }
    }
}

/// One of the four ways in which marks can stand in a row.
///
/// ```
/// assert_eq!(ttt_core::tictactoe::Direction::Column.step(), (0, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Top left to bottom right.
    Diagonal,
    /// Top right to bottom left.
    AntiDiagonal,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    /// One step this way, as [`Size::step`] takes it.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::Row => (1, 0),
            Self::Column => (0, 1),
            Self::Diagonal => (1, 1),
            Self::AntiDiagonal => (-1, 1),
        }
    }
}

/// Why there are no such [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is longer than [`Rules::MAX_SIDE`].
    TooLarge(Size),
    /// No line of this length fits on the board.
    WinDoesNotFit {
        /// The board.
        size: Size,
        /// The length that was asked for.
        win: usize,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooLarge(size) => {
                write!(f, "{size} is too large: tic-tac-toe goes up to {0}x{0}", Rules::MAX_SIDE)
            }
            Self::WinDoesNotFit { size, win } => {
                let longer = size.cols().max(size.rows());
                write!(f, "{win} in a row cannot win on a {size} board: choose 1 to {longer}")
            }
        }
    }
}

impl core::error::Error for RulesError {}
