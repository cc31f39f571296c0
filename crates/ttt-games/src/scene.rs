//! The middle of the screen, for each game.

use std::sync::Arc;

use ttt_core::catch::{Area, Point};
pub use ttt_core::memory::Card;
use ttt_core::tictactoe::{Mark, TicTacToe};
use ttt_core::{Cell, Coordinates, Size};
use ttt_decks::Entry;
use ttt_words::{Phrase, say};

use crate::answer::{Advice, Prospect};
use crate::listed_move::ListedMove;

/// A board with a longer side than this shows coordinates.
const LONGEST_NUMBERED_SIDE: usize = 5;

/// Whether a person knows the cells of such a board by their coordinates.
pub fn has_coordinates(size: Size) -> bool {
    size.cols().max(size.rows()) > LONGEST_NUMBERED_SIDE
}

/// A cell's name such as `h8`, on a board that is large enough to have coordinates.
pub fn coordinates(cell: Cell, size: Size) -> Option<String> {
    Coordinates::of(cell, size).filter(|_| has_coordinates(size)).map(|it| it.to_string())
}

/// `h8` on a board with coordinates, and otherwise `cell 4`.
pub(crate) fn cell_in_words(cell: Cell, size: Size) -> Phrase {
    coordinates(cell, size).map_or_else(|| say!("cell", number = cell), Phrase::from)
}

/// The error for a move that is off a board.
pub fn no_such_cell(size: Size) -> Phrase {
    match coordinates(Cell::new(size.cols() - 1), size) {
        Some(last) => say!("no-such-coordinates", last = last),
        None => say!("off-board", last = size.area() - 1),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Board(Board),
    Cards(Cards),
    Arena(Arena),
    /// There is nothing to draw, because a form fills the screen.
    Blank,
}

impl Scene {
    /// Points at the cell of a hint, and on a board at the lines that the hint speaks of.
    pub fn show_advice(&mut self, advice: &Advice) {
        let cell = Some(Cell::new(advice.cell));
        match self {
            Self::Board(board) => {
                board.hint = cell;
                board.hint_lines = advice.lines.iter().map(|ends| ends.map(Cell::new)).collect();
            }
            Self::Cards(cards) => cards.hint = cell,
            Self::Arena(_) | Self::Blank => {}
        }
    }

    /// Shows the cells of the moves that a room has yet to answer.
    pub fn show_on_their_way(&mut self, cells: Vec<Cell>) {
        match self {
            Self::Board(board) => {
                board.on_its_way = cells.first().copied().zip(board.next);
                board.next = board.next.filter(|_| cells.is_empty());
            }
            Self::Cards(cards) => cards.on_their_way = cells,
            Self::Arena(_) | Self::Blank => {}
        }
    }

    /// The board, if it is being reviewed.
    pub fn reviewed_board(&self) -> Option<&Board> {
        match self {
            Self::Board(board) if !board.reviewed.is_empty() => Some(board),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    /// Every cell, row by row.
    pub squares: Vec<Square>,
    /// The two ends of each winning line.
    pub strikes: Vec<[Cell; 2]>,
    pub last: Option<Cell>,
    /// The mark that a press would make now.
    pub next: Option<Mark>,
    /// The move that has been sent to a room, and has not come back yet.
    pub on_its_way: Option<(Cell, Mark)>,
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
            on_its_way: None,
            hint,
            hint_lines,
            coordinates: false,
            moves,
            reviewed,
        }
    }

    pub fn of(game: &TicTacToe) -> Self {
        let (size, lines) = (game.rules().size(), game.winning_lines());
        let square = |cell| match game.mark(cell) {
            Some(mark) if lines.iter().any(|line| line.contains(&cell)) => Square::Winning(mark),
            Some(mark) => Square::Marked(mark),
            None => Square::Free,
        };
        Self {
            strikes: lines
                .iter()
                .filter_map(|line| Some([*line.first()?, *line.last()?]))
                .collect(),
            last: game.moves().last().copied(),
            next: Some(game.turn()),
            coordinates: has_coordinates(size),
            moves: game.moves().to_vec(),
            ..Self::new(size, size.cells().map(square).collect())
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
        coordinates(cell, self.size).unwrap_or(cell.to_string())
    }
}

/// One cell of a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    Free,
    /// The cell is free, and the analysis knows what playing here leads to.
    Judged(Prospect),
    Marked(Mark),
    Winning(Mark),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cards {
    pub size: Size,
    /// Every card, row by row. A face is a place in `entries`, so those of a pair may differ.
    pub cards: Vec<Card>,
    /// What the cards show, in an order that says nothing about where they lie.
    pub entries: Arc<[Entry]>,
    /// For each card, the seat of the player who took it, where several play.
    pub takers: Vec<Option<usize>>,
    /// The card that was turned last.
    pub last: Option<Cell>,
    /// The cards that a room has been asked to turn, and has not turned yet.
    pub on_their_way: Vec<Cell>,
    /// The card that a hint points at.
    pub hint: Option<Cell>,
}

impl Cards {
    /// A picture of some cards: one row of up to four, or else two.
    pub fn picture(cards: Vec<Card>, entries: Arc<[Entry]>) -> Scene {
        let rows = if cards.len() > 4 { 2 } else { 1 };
        let Ok(size) = Size::new(cards.len() / rows, rows) else { return Scene::Blank };
        Scene::Cards(Self {
            size,
            takers: vec![None; cards.len()],
            cards,
            entries,
            last: None,
            on_their_way: Vec::new(),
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
    pub area: Area,
    pub number: usize,
    /// Whether it is the one to catch next.
    pub wanted: bool,
}

/// What a button has left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    Caught(Area),
    Escaped(Area),
}

impl Arena {
    /// The place in `buttons` of the one that a press here would catch.
    pub fn button_at(&self, point: Point) -> Option<usize> {
        self.buttons.iter().rposition(|button| button.area.contains(point))
    }
}
