//! The middle of the screen, for each game.

use std::sync::Arc;

use ttt_core::catch::{Area, Point};
pub use ttt_core::memory::Card;
use ttt_core::tictactoe::Mark;
use ttt_core::{Cell, Coordinates, Size};

use super::listed_move::ListedMove;
use crate::deck::Entry;

/// A board with a longer side than this shows coordinates.
const LONGEST_NUMBERED_SIDE: usize = 5;

/// Whether a person knows the cells of such a board by their coordinates.
pub fn has_coordinates(size: Size) -> bool {
    size.cols().max(size.rows()) > LONGEST_NUMBERED_SIDE
}

/// What a cell is called: `h8` on a grid with coordinates, and otherwise its number.
pub fn cell_name(cell: Cell, grid: Option<Size>) -> String {
    let coordinates = grid.and_then(|grid| Coordinates::of(cell, grid));
    coordinates.map_or(cell.to_string(), |coordinates| coordinates.to_string())
}

/// The middle of the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    /// Tic-tac-toe.
    Board(Board),
    /// Memory.
    Cards(Cards),
    /// Catch Me If You Can.
    Arena(Arena),
    /// Nothing, for a form fills the screen.
    Blank,
}

impl Scene {
    /// Its board, if that is being reviewed.
    pub fn reviewed_board(&self) -> Option<&Board> {
        match self {
            Self::Board(board) if !board.reviewed.is_empty() => Some(board),
            _ => None,
        }
    }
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
    /// The two ends of each line that the hint speaks of.
    pub hint_lines: Vec<[Cell; 2]>,
    /// Whether the cells go by their coordinates, which are then shown at the edges.
    pub coordinates: bool,
    /// Every move so far.
    pub moves: Vec<Cell>,
    /// In a review, every move of the whole game.
    pub reviewed: Vec<ListedMove>,
}

impl Board {
    /// A board with nothing but its squares.
    pub fn new(size: Size, squares: Vec<Square>) -> Self {
        let (strikes, hint_lines, moves, reviewed) = Default::default();
        let (last, next, hint) = (None, None, None);
        Self {
            size,
            squares,
            strikes,
            last,
            next,
            hint,
            hint_lines,
            coordinates: false,
            moves,
            reviewed,
        }
    }

    /// A review's move as a line of text has it, such as `12. h8??`.
    pub fn written(&self, listed: ListedMove) -> String {
        format!("{}. {}{}", listed.number, self.name(listed.cell), listed.sign())
    }

    /// At most so many of a review's moves, around the one that is shown.
    pub fn reviewed_around(&self, most: usize) -> &[ListedMove] {
        let count = most.min(self.reviewed.len());
        let first = self.moves.len().saturating_sub(count / 2 + 1).min(self.reviewed.len() - count);
        &self.reviewed[first..first + count]
    }

    /// What a cell is called here.
    pub fn name(&self, cell: Cell) -> String {
        cell_name(cell, self.coordinates.then_some(self.size))
    }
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
    /// Every card, row by row. A face is a place in `entries`, so those of a pair may differ.
    pub cards: Vec<Card>,
    /// What the cards show, in an order that says nothing about where they lie.
    pub entries: Arc<[Entry]>,
    /// For each card, the seat of the player who took it, where several play.
    pub takers: Vec<Option<usize>>,
    /// The card that was turned last.
    pub last: Option<Cell>,
    /// The card that a hint points at.
    pub hint: Option<Cell>,
}

impl Cards {
    /// A picture of some cards: one row of up to four, or else two.
    pub(crate) fn picture(cards: Vec<Card>, entries: Arc<[Entry]>) -> Scene {
        let rows = if cards.len() > 4 { 2 } else { 1 };
        let Ok(size) = Size::new(cards.len() / rows, rows) else { return Scene::Blank };
        Scene::Cards(Self {
            size,
            takers: vec![None; cards.len()],
            cards,
            entries,
            last: None,
            hint: None,
        })
    }

    /// Whether these are the entries of an earlier view of the same deal. In a room, a guest's are
    /// blank until they are turned.
    pub fn follows(&self, earlier: &[Entry]) -> bool {
        let is_same = |(old, new): (&Entry, &Entry)| old == new || old.name.is_empty();
        (1..=self.entries.len()).contains(&earlier.len())
            && earlier.iter().zip(&*self.entries).all(is_same)
    }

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
    /// The buttons. Later ones lie on top.
    pub buttons: Vec<ArenaButton>,
    /// Where a button was last caught, or last got away from.
    pub trace: Option<Trace>,
}

/// A button to be caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaButton {
    /// Where it is.
    pub area: Area,
    /// The number on it.
    pub number: usize,
    /// Whether it is the one to catch next.
    pub wanted: bool,
}

/// What a button has left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    /// It was caught here.
    Caught(Area),
    /// It got away from here.
    Escaped(Area),
}

impl Arena {
    /// The place in `buttons` of the one that a press here would catch.
    pub fn button_at(&self, point: Point) -> Option<usize> {
        self.buttons.iter().rposition(|button| button.area.contains(point))
    }
}
