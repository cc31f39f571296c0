//! A position as the lines that each side can still complete.
//!
//! A line that holds both marks is dead, and so is a cell that lies in no live line. Neither can
//! affect the result, so both are dropped, and positions that differ only in them become one.

use ttt_core::tictactoe::{Mark, TicTacToe};

use super::board::{Board, cells_with};
use super::symmetry::Symmetry;
use crate::set::Set;

/// The two roles in the question "can the attacker force a win?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Attacker,
    Defender,
}

/// For each side, the cells that matter and that it holds or may yet take.
pub(super) type Key<const N: usize> = [Set<N>; 2];

#[derive(Clone, Copy)]
struct Line {
    /// Its place in [`Board::lines`].
    index: u16,
    /// How many of its cells are free.
    missing: u16,
}

/// One side's live lines.
struct Lines<const N: usize> {
    list: Vec<Line>,
    /// Every cell of them, marked or not.
    cells: Set<N>,
    /// The cells of those that lack one mark.
    nearly_done: Set<N>,
}

impl<const N: usize> Lines<N> {
    /// The lines that are left once their owner has marked `won` and can no longer use `lost`.
    fn after(list: &[Line], board: &Board<N>, won: Set<N>, lost: Set<N>) -> Self {
        let mut left = Self { list: list.to_vec(), cells: Set::EMPTY, nearly_done: Set::EMPTY };
        let mut count = 0;
        for &Line { index, missing } in list {
            // Which lines survive is unpredictable, so this is written to need no branch.
            let cells = board.lines[usize::from(index)];
            let missing = missing - u16::from(!(cells & won).is_empty());
            let live = (cells & lost).is_empty();
            left.list[count] = Line { index, missing };
            count += usize::from(live);
            left.cells |= if live { cells } else { Set::EMPTY };
            left.nearly_done |= if live && missing == 1 { cells } else { Set::EMPTY };
        }
        left.list.truncate(count);
        left
    }
}

pub(super) struct Position<'a, const N: usize> {
    pub(super) board: &'a Board<N>,
    /// The free cells that lie in a live line.
    pub(super) free: Set<N>,
    sides: [Lines<N>; 2],
}

impl<'a, const N: usize> Position<'a, N> {
    pub(super) fn new(board: &'a Board<N>, game: &TicTacToe, attacker: Mark) -> Self {
        let free = cells_with(game, None);
        let line = |(index, &cells): (u16, &Set<N>)| Line {
            index,
            missing: (cells & free).into_iter().count() as u16,
        };
        let all: Vec<Line> = (0..).zip(&board.lines).map(line).collect();
        let avoiding = |mark| Lines::after(&all, board, Set::EMPTY, cells_with(game, Some(mark)));
        Self::of(board, free, [avoiding(attacker.other()), avoiding(attacker)])
    }

    fn of(board: &'a Board<N>, free: Set<N>, sides: [Lines<N>; 2]) -> Self {
        Self { board, free: free & (sides[0].cells | sides[1].cells), sides }
    }

    pub(super) fn after(&self, mover: Side, cell: usize) -> Self {
        let cell = Set::of(cell);
        let lines = |side: Side| {
            let (won, lost) = if side == mover { (cell, Set::EMPTY) } else { (Set::EMPTY, cell) };
            Lines::after(&self.sides[side as usize].list, self.board, won, lost)
        };
        Self::of(self.board, self.free - cell, [lines(Side::Attacker), lines(Side::Defender)])
    }

    /// The position in which nobody may use these cells.
    pub(super) fn without(&self, cells: Set<N>) -> Self {
        let lines = |side: &Lines<N>| Lines::after(&side.list, self.board, Set::EMPTY, cells);
        Self::of(self.board, self.free - cells, self.sides.each_ref().map(lines))
    }

    /// The free cells of each of a side's live lines, and how many they are.
    pub(super) fn lines(&self, side: Side) -> impl ExactSizeIterator<Item = (Set<N>, u16)> {
        let gaps = |line: &Line| self.board.lines[usize::from(line.index)] & self.free;
        self.sides[side as usize].list.iter().map(move |line| (gaps(line), line.missing))
    }

    /// The free cells of all of a side's live lines.
    pub(super) fn useful(&self, side: Side) -> Set<N> {
        self.sides[side as usize].cells & self.free
    }

    /// The cells in which a side would win at once.
    pub(super) fn threats(&self, side: Side) -> Set<N> {
        self.sides[side as usize].nearly_done & self.free
    }

    /// A line is live just if it lies within its side's set, so equal keys mean equal games.
    pub(super) fn key(&self) -> Key<N> {
        self.sides.each_ref().map(|side| side.cells | self.free)
    }

    pub(super) fn symmetries(&self) -> Vec<&'a Symmetry> {
        let key = self.key();
        let keeps = |symmetry: &&Symmetry| key.iter().all(|&cells| symmetry.keeps(cells));
        self.board.symmetries.iter().filter(keeps).collect()
    }
}
