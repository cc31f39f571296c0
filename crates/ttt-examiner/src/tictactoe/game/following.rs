//! Holding what a program shows after a move against the true game.

use itertools::Itertools;
use ttt_core::Cell;
use ttt_core::tictactoe::Mark;

use super::Game;
use super::computer::TAKEN_ANSWER;
use crate::tictactoe::reader::{Board, Content, State, marks};
use crate::tictactoe::record::Departure;
use crate::tictactoe::speech::tells_a_result;
use crate::tictactoe::strategy;
use crate::words;

impl Game<'_> {
    /// How the program has departed from the true game with the examiner's move in a cell, if it has.
    pub(super) fn follow(&mut self, cell: usize) -> Option<Departure> {
        let (view, landed) = (self.run.view().clone(), self.board_with(cell));
        let is_unchanged = |board: &Board| board[cell] == Content::Empty && !self.is_cleared(board);
        let is_unchanged = view.boards.last().is_some_and(is_unchanged);
        if self.record.truth.outcome().is_some() {
            let is_ignored = landed.is_none() && self.has_ignored_the_last_move(is_unchanged);
            return is_ignored.then(|| self.ignored());
        }
        if self.record.person.is_some() && (landed.is_some() || !is_unchanged) {
            let bad_answer = self.follow_answer(landed.as_ref());
            let is_over = self.record.truth.outcome().is_some();
            if is_over || landed.is_some() && view.state == State::Playing {
                return bad_answer;
            }
        }
        // A console may print an empty board as a key, after the board that has the move.
        let is_cleared = view.boards.last().is_some_and(|board| self.is_cleared(board))
            && !(self.is_a_console && landed.is_some());
        let awaits_computer = self.record.person.is_some_and(|it| it != self.record.truth.turn());
        // A program that crashes after its last words has still ended the game.
        let has_ended = self.speaks_of_an_end() || self.has_news() && self.record.person.is_none();
        match view.state {
            State::Broken(why) if landed.is_none() || !has_ended => Some(Departure::Broke(why)),
            State::Broken(_) | State::Exited => Some(Departure::Stopped),
            _ if is_cleared => Some(Departure::Stopped),
            _ if landed.is_some() => awaits_computer.then_some(Departure::Stopped),
            _ => Some(self.why_it_did_not_land(cell)),
        }
    }

    /// The last board in view that shows the true game, with the examiner's move in this cell.
    fn board_with(&mut self, cell: usize) -> Option<Board> {
        let (truth, boards) = (&self.record.truth, self.run.view().boards.clone());
        let mover = truth.mark(Cell::new(cell))?;
        // Once a computer has ended the game, any later board belongs to another game.
        let ending = strategy::ending_move(truth).filter(|_| self.record.person.is_some());
        let goes_on = |board: &Board| ending.is_none_or(|it| board[it.index()].sign().is_none());
        let marked = boards.into_iter().filter(|board| board[cell].sign().is_some());
        let own = marked.take_while_inclusive(goes_on).collect_vec();
        own.into_iter().rfind(|board| self.fits_with_sign(board, cell, mover))
    }

    /// Programs mark the end in all sorts of ways, so any answer to the last move will do.
    fn has_ignored_the_last_move(&self, is_unchanged: bool) -> bool {
        let view = self.run.view();
        let is_as_before = view.state == State::Playing
            && !self.speaks_of_an_end()
            && !view.speech.is_partly_unread
            && (is_unchanged || self.is_a_console && view.speech.drawing.is_empty());
        is_as_before || self.is_a_console && self.was_over()
    }

    /// Whether the program had asked something else before the last move.
    fn was_over(&self) -> bool {
        self.before.state == State::Asking && self.record.refusals.is_empty()
    }

    fn ignored(&self) -> Departure {
        let view = self.run.view();
        // A program may start again by itself, and then shows only a board with no marks.
        let is_blank = view.boards.is_empty() && !view.speech.drawing.is_empty();
        let may_be_over = !self.is_a_console || view.state == State::Asking || is_blank;
        Departure::Ignored { error: view.error.clone(), may_be_over }
    }

    fn why_it_did_not_land(&self, cell: usize) -> Departure {
        let view = self.run.view();
        let Some(board) = view.boards.last() else {
            let is_replaced = view.state == State::Asking && self.record.played() > 2;
            return match self.is_a_console {
                true if !view.speech.is_partly_unread => self.ignored(),
                false if is_replaced => Departure::Stopped,
                _ => Departure::Unread,
            };
        };
        let computers = self.record.person.and_then(|person| self.record.sign(person.other()));
        let is_left_free = |at: usize| at == cell && board[at] == Content::Empty;
        match (0..9).find(|&at| self.is_wrong(board, at) && !is_left_free(at)) {
            _ if computers.is_some() && board[cell].sign() == computers => {
                Departure::Answer(TAKEN_ANSWER)
            }
            _ if board[cell] == Content::Unclear => Departure::Unread,
            Some(cell) => Departure::Wrong { cell, seen: board[cell].sign().map(str::to_owned) },
            None if board.contains(&Content::Unclear) => Departure::Unread,
            None => self.ignored(),
        }
    }

    /// A move that goes nowhere, after the program has asked something else, came after its end.
    pub(super) fn blame_earlier_move(&mut self, departure: Departure) -> Departure {
        let boards = &self.run.view().boards;
        let is_restarted = self.is_a_console && boards.last().is_some_and(|it| self.is_cleared(it));
        let has_landed = boards.iter().any(|board| marks(board) >= self.record.played());
        if self.record.played() == 1 || has_landed || !is_restarted && !self.was_over() {
            return departure;
        }
        self.record.truth.undo();
        self.record.moves.pop();
        self.record.turns.pop();
        self.record.last_words = self.before.speech.clone();
        Departure::Stopped
    }

    /// Whether the program says something that it has not said at any turn of this game.
    pub(super) fn has_news(&self) -> bool {
        let earlier = self.record.turns.iter().flat_map(|turn| &turn.speech.lines);
        let usual = earlier.map(|line| words::gist(line)).collect_vec();
        let speech = &self.run.view().speech;
        let is_new = |gist: String| !gist.is_empty() && !usual.contains(&gist);
        speech.lines.iter().map(|line| words::gist(line)).any(is_new)
            || speech.is_partly_unread && !self.is_a_console
    }

    pub(super) fn speaks_of_an_end(&self) -> bool {
        self.run.view().speech.lines.iter().any(|line| tells_a_result(line)) && self.has_news()
    }

    /// Whether a board has lost most of the marks that it had, as for a new game.
    pub(super) fn is_cleared(&self, board: &Board) -> bool {
        let earlier = self.record.truth.moves().iter().rev().skip(1);
        let gone = earlier.clone().filter(|cell| board[cell.index()] == Content::Empty).count();
        gone * 2 > earlier.len() && gone > 1
    }

    /// Whether a cell plainly differs from the true game.
    pub(super) fn is_wrong(&self, board: &Board, cell: usize) -> bool {
        match (&board[cell], self.record.truth.mark(Cell::new(cell))) {
            (Content::Unclear, _) | (Content::Empty, None) => false,
            (Content::Mark(sign), Some(side)) => self.record.sign(side) != Some(sign),
            _ => true,
        }
    }

    /// Whether a board shows the true game, apart from a computer's answer. A side's first mark gives
    /// it its sign.
    fn fits_with_sign(&mut self, board: &Board, cell: usize, mover: Mark) -> bool {
        let (side, signs) = (usize::from(mover == Mark::O), self.record.signs.clone());
        if signs[side].is_none() && board[cell].sign() != signs[1 - side].as_deref() {
            self.record.signs[side] = board[cell].sign().map(str::to_owned);
        }
        let may_be_an_answer = |other: usize| {
            let is_not_own = |sign| self.record.sign(mover) != Some(sign);
            self.record.person.is_some()
                && other != cell
                && board[other].sign().is_some_and(is_not_own)
        };
        let fits = (0..9).all(|other| !self.is_wrong(board, other) || may_be_an_answer(other));
        if !fits {
            self.record.signs = signs;
        }
        fits
    }
}
