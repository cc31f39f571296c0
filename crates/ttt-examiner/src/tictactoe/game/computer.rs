//! Following the moves of a program's computer player.

use itertools::Itertools;
use ttt_core::Cell;

use super::Game;
use crate::tictactoe::reader::{Board, Content, State, marks};
use crate::tictactoe::record::Departure;
use crate::tictactoe::strategy;

pub(super) const TAKEN_ANSWER: &str = "the computer took a cell that was marked already";
pub(crate) const SEVERAL_ANSWERS: &str = "the computer made more than one move";

impl Game<'_> {
    /// Against a computer, takes the side that is left once it has had its chance to open.
    pub(super) fn take_a_side(&mut self) {
        if !self.expected.has_computer() {
            return;
        }
        // The last board of an earlier game may still be in view.
        let board = self.run.view().boards.last().filter(|board| marks(board) == 1);
        let opening = board.and_then(|it| (0..9).find_map(|at| Some((at, it[at].sign()?))));
        if let Some((cell, sign)) = opening {
            self.record.signs[0] = Some(sign.to_owned());
            self.add_computers_move(Cell::new(cell));
        }
        self.record.person = Some(self.record.truth.turn());
    }

    /// Adds the computer's answer to the true game, or says what is wrong with it.
    pub(super) fn follow_answer(&mut self, board: Option<&Board>) -> Option<Departure> {
        if self.record.person == Some(self.record.truth.turn()) {
            return None;
        }
        let unread = Board::default();
        let shown = board.unwrap_or(&unread);
        let new = (0..9).filter(|&cell| board.is_some() && self.is_wrong(shown, cell));
        let answer = match new.map(|cell| (Cell::new(cell), shown[cell].sign())).collect_vec()[..] {
            [(cell, Some(sign))] if self.record.truth.mark(cell).is_none() => {
                self.record.signs[self.record.played() % 2].get_or_insert(sign.to_owned());
                cell
            }
            [_] => return Some(Departure::Answer(TAKEN_ANSWER)),
            [_, _, ..] => return Some(Departure::Answer(SEVERAL_ANSWERS)),
            // The last board is often left out, covered or wiped at once.
            [] => match strategy::ending_move(&self.record.truth) {
                Some(cell) if self.seems_over(cell) => {
                    self.record.is_end_guessed = true;
                    cell
                }
                _ if shown.contains(&Content::Unclear) => return Some(Departure::Unread),
                _ => return Some(Departure::Answer("the computer made no move")),
            },
        };
        self.add_computers_move(answer);
        None
    }

    fn seems_over(&self, ending: Cell) -> bool {
        let view = self.run.view();
        let is_hidden =
            |board: &Board| board[ending.index()] == Content::Unclear || self.is_cleared(board);
        matches!(view.state, State::Asking | State::Exited)
            || view.boards.last().is_some_and(is_hidden)
            || self.speaks_of_an_end()
    }

    fn add_computers_move(&mut self, cell: Cell) {
        strategy::follow(&mut self.record.truth, cell);
        self.record.moves.push(cell.index());
    }
}
