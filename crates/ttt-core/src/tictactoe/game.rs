//! One game, from the empty board to its outcome.

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, iter};

use super::{Direction, Rules, Tier};
use crate::Cell;

/// What a player writes in a cell. X always opens.
///
/// ```
/// use ttt_core::tictactoe::Mark;
///
/// assert_eq!(Mark::X.other().to_string(), "O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The first player's mark.
    X,
    /// The second player's mark.
    O,
}

impl Mark {
    /// The opponent's mark.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player has enough marks in a row.
    Win(Mark),
    /// The board is full, and nobody has.
    Draw,
    /// The board is full in [`Tier::B`], which never looks for a winner.
    BoardFull,
}

/// Why a move was refused. The game is as it was, and the same player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// There is no such cell.
    OffBoard,
    /// The cell already holds this mark.
    Taken(Mark),
    /// The game has ended.
    GameOver,
    /// The game is in [`Tier::C`].
    NoMoves,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => f.write_str("that cell is off the board"),
            Self::Taken(mark) => write!(f, "that cell is already taken by {mark}"),
            Self::GameOver => f.write_str("the game is already over"),
            Self::NoMoves => f.write_str("moves do nothing in tier C"),
        }
    }
}

impl core::error::Error for MoveError {}

/// A game of tic-tac-toe. The default is the classic 3x3.
///
/// ```
/// use ttt_core::Cell;
/// use ttt_core::tictactoe::{Mark, MoveError, TicTacToe};
///
/// let mut game = TicTacToe::default();
/// game.play(Cell::new(4))?;
/// assert_eq!(game.play(Cell::new(4)), Err(MoveError::Taken(Mark::X)));
/// assert_eq!(game.turn(), Mark::O);
/// assert_eq!(game.undo(), Some(Cell::new(4)));
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    rules: Rules,
    tier: Option<Tier>,
    marks: Vec<Option<Mark>>,
    moves: Vec<Cell>,
    outcome: Option<Outcome>,
}

impl TicTacToe {
    /// An empty board with X to move.
    pub fn new(rules: Rules) -> Self {
        let marks = vec![None; rules.size().area()];
        Self { rules, tier: None, marks, moves: Vec::new(), outcome: None }
    }

    /// The 3x3 game as far as one tier of the exercise has it.
    pub fn in_tier(tier: Tier) -> Self {
        Self { tier: Some(tier), ..Self::default() }
    }

    /// The board and the winning length.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tier that the game is held to, if any.
    pub fn tier(&self) -> Option<Tier> {
        self.tier
    }

    /// The mark in a cell; `None` if it is free or off the board.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        *self.marks.get(cell.index())?
    }

    /// The cells that hold no mark.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules.size().cells().filter(|&cell| self.mark(cell).is_none())
    }

    /// The moves so far, X's first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn turn(&self) -> Mark {
        if self.moves.len().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Marks a cell for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// If the cell is taken or off the board, the game is over, or its tier takes no moves.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if !self.has(Tier::takes_moves) {
            return Err(MoveError::NoMoves);
        }
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if let Some(mark) = self.marks.get(cell.index()).ok_or(MoveError::OffBoard)? {
            return Err(MoveError::Taken(*mark));
        }
        let mark = self.turn();
        self.marks[cell.index()] = Some(mark);
        self.moves.push(cell);
        self.outcome = self.outcome_after(cell, mark);
        Ok(())
    }

    /// Takes back the last move and returns its cell.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.marks[cell.index()] = None;
        self.outcome = None;
        Some(cell)
    }

    /// The directions in which `mark` would have a winning line if it stood in `cell`.
    ///
    /// Only the marks next to the cell are looked at, so a larger board takes no longer.
    pub fn wins_through(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| {
            let (before, after) = self.neighbours(cell, mark, direction);
            self.rules.size().contains(cell)
                && before.count() + 1 + after.count() >= self.rules.win()
        })
    }

    /// The lines to show in red, each whole and in order. One move can complete several.
    /// There are none before a win, or in a tier below [`Tier::APlus`].
    pub fn winning_lines(&self) -> Vec<Vec<Cell>> {
        let (Some(Outcome::Win(mark)), Some(&last)) = (self.outcome, self.moves.last()) else {
            return Vec::new();
        };
        let whole_line = |direction| {
            let (before, after) = self.neighbours(last, mark, direction);
            let mut line: Vec<Cell> = before.chain([last]).chain(after).collect();
            line.sort();
            line
        };
        let shown = self.wins_through(last, mark).filter(|_| self.has(Tier::shows_wins));
        let mut lines: Vec<_> = shown.map(whole_line).collect();
        lines.dedup();
        lines
    }

    fn outcome_after(&self, cell: Cell, mark: Mark) -> Option<Outcome> {
        let full = self.moves.len() == self.marks.len();
        if !self.has(Tier::sees_wins) {
            full.then_some(Outcome::BoardFull)
        } else if self.wins_through(cell, mark).next().is_some() {
            Some(Outcome::Win(mark))
        } else {
            full.then_some(Outcome::Draw)
        }
    }

    /// The unbroken runs of `mark` on either side of a cell.
    fn neighbours(
        &self,
        cell: Cell,
        mark: Mark,
        direction: Direction,
    ) -> (impl Iterator<Item = Cell>, impl Iterator<Item = Cell>) {
        let size = self.rules.size();
        let run = move |step| {
            iter::successors(size.step(cell, step), move |&cell| size.step(cell, step))
                .take_while(move |&cell| self.mark(cell) == Some(mark))
        };
        let (right, down) = direction.step();
        (run((-right, -down)), run((right, down)))
    }

    /// A game outside the exercise has everything.
    fn has(&self, feature: fn(Tier) -> bool) -> bool {
        self.tier.is_none_or(feature)
    }
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
