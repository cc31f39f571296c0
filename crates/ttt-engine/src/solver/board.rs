//! What the rules fix before any move: the winning lines and the symmetries.

use ttt_core::Cell;
use ttt_core::tictactoe::{Mark, Rules, TicTacToe};

use super::symmetry::Symmetry;
use crate::set::Set;

pub(super) struct Board<const N: usize> {
    pub(super) rules: Rules,
    pub(super) lines: Vec<Set<N>>,
    pub(super) symmetries: Vec<Symmetry>,
}

impl<const N: usize> Board<N> {
    pub(super) fn new(rules: Rules) -> Self {
        let lines = rules.lines().map(|line| line.into_iter().map(Cell::index).collect());
        Self { rules, lines: lines.collect(), symmetries: Symmetry::all(rules.size()) }
    }

    pub(super) fn area(&self) -> usize {
        self.rules.size().area()
    }
}

/// The cells that hold this mark, or with `None` the free ones.
pub(super) fn cells_with<const N: usize>(game: &TicTacToe, mark: Option<Mark>) -> Set<N> {
    game.rules().size().cells().filter(|&cell| game.mark(cell) == mark).map(Cell::index).collect()
}
