//! Holding what a program shows against the true game, and following its computer's moves.

use ttt_core::Cell;
use ttt_core::tictactoe::Mark;

use super::Game;
use crate::tictactoe::reader::{Board, Content, State, marks};
use crate::tictactoe::record::Departure;
use crate::tictactoe::speech::tells_a_result;
use crate::tictactoe::strategy;
use crate::words;

const TAKEN_ANSWER: &str = "the computer took a cell that was marked already";
pub(in crate::tictactoe) const SEVERAL_ANSWERS: &str = "the computer made more than one move";

impl Game<'_> {
    /// Against a computer, takes the side that is left once it has had its chance to open.
    pub(super) fn take_a_side(&mut self) {
        if !self.expected.has_computer() {
            return;
        }
        // The last board of an earlier game may still be in view.
        let boards = self.run.view().boards.iter().rev().take_while(|board| marks(board) <= 1);
        let opening = boards
            .take(1)
            .flat_map(|board| board.iter().enumerate())
            .find(|(_, it)| matches!(it, Content::Mark(_)));
        if let Some((cell, Content::Mark(sign))) = opening {
            self.record.signs[0] = Some(sign.clone());
            self.add_computers_move(Cell::new(cell));
        }
        self.record.person = Some(self.record.truth.turn());
    }

    /// How the program has departed from the true game with the examiner's move in a cell, if it has.
    pub(super) fn follow(&mut self, cell: usize) -> Option<Departure> {
        let view = self.run.view().clone();
        let mover = self.record.truth.mark(Cell::new(cell))?;
        let is_marked = |board: &&Board| matches!(board[cell], Content::Mark(_));
        let showing = Vec::from_iter(view.boards.iter().filter(is_marked));
        // Where lines may be read as a board in more than one way, the true game decides.
        let ending =
            strategy::ending_move(&self.record.truth).filter(|_| self.record.person.is_some());
        let is_final = |board: &&&Board| {
            ending.is_some_and(|it| matches!(board[it.index()], Content::Mark(_)))
        };
        // What follows a final board belongs to another game.
        let last =
            showing.iter().position(|board| is_final(&board)).map_or(showing.len(), |at| at + 1);
        let landed =
            showing[..last].iter().rev().find(|board| self.fits_with_sign(board, cell, mover));
        let is_unchanged = view
            .boards
            .last()
            .is_some_and(|board| board[cell] == Content::Empty && !self.is_cleared(board));

        // A program may start again by itself, and then shows only a board with no marks.
        let is_blank = view.boards.is_empty() && !view.speech.drawing.is_empty();
        let ignored = Departure::Ignored {
            error: view.error.clone(),
            may_be_over: !self.is_a_console || view.state == State::Asking || is_blank,
        };
        if self.record.truth.outcome().is_some() {
            // Programs mark the end in all sorts of ways, so any answer will do here.
            let is_ignored = landed.is_none()
                && view.state == State::Playing
                && !self.speaks_of_an_end()
                && !view.speech.is_partly_unread
                && (is_unchanged || self.is_a_console && view.speech.drawing.is_empty());
            let is_elsewhere = landed.is_none()
                && self.before.state == State::Asking
                && self.is_a_console
                && self.record.refusals.is_empty();
            return (is_ignored || is_elsewhere).then_some(ignored);
        }
        if self.record.person.is_some()
            && (landed.is_some() || view.boards.is_empty() || !is_unchanged)
        {
            let missing = self.follow_answer(landed.copied());
            if self.record.truth.outcome().is_some()
                || landed.is_some() && view.state == State::Playing
            {
                return missing;
            }
        }
        let computers = self.record.person.and_then(|person| self.record.sign(person.other()));
        let is_computers =
            |it: &Content| matches!(it, Content::Mark(sign) if computers == Some(sign));
        Some(match (&view.state, view.boards.last()) {
            (State::Broken(why), _) if landed.is_none() || !self.has_news() => {
                Departure::Broke(why.clone())
            }
            (State::Broken(_) | State::Exited, _) => Departure::Stopped,
            (_, Some(board))
                if self.is_cleared(board) && (!self.is_a_console || landed.is_none()) =>
            {
                Departure::Stopped
            }
            _ if landed.is_some()
                && self.record.person.is_none_or(|it| it == self.record.truth.turn()) =>
            {
                return None;
            }
            _ if landed.is_some() => Departure::Stopped,
            (_, Some(board)) if is_computers(&board[cell]) => Departure::Answer(TAKEN_ANSWER),
            (_, Some(board)) if board[cell] == Content::Unclear => Departure::Unread,
            (_, Some(board)) => match self.misfit(board) {
                Some(wrong) if wrong != cell || board[cell] != Content::Empty => {
                    self.wrong(board, wrong)
                }
                _ => match (0..9).find(|&other| other != cell && self.is_wrong(board, other)) {
                    Some(wrong) => self.wrong(board, wrong),
                    None if board.contains(&Content::Unclear) => Departure::Unread,
                    None => ignored,
                },
            },
            (_, None)
                if !self.is_a_console
                    && view.state == State::Asking
                    && self.record.played() > 2 =>
            {
                Departure::Stopped
            }
            (_, None) if self.is_a_console && !view.speech.is_partly_unread => ignored,
            (_, None) => Departure::Unread,
        })
    }

    /// A move that goes nowhere, after the program has asked something else, came after its end.
    pub(super) fn blame_earlier_move(&mut self, departure: Departure) -> Departure {
        let is_restarted = self.is_a_console
            && self.run.view().boards.last().is_some_and(|board| self.is_cleared(board));
        let was_over = self.before.state == State::Asking && self.record.refusals.is_empty();
        let has_landed =
            self.run.view().boards.iter().any(|board| marks(board) >= self.record.played());
        if self.record.played() == 1 || has_landed || !is_restarted && !was_over {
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
        let usual = Vec::from_iter(earlier.map(|line| words::gist(line)));
        let speech = &self.run.view().speech;
        let is_new = |gist: String| !gist.is_empty() && !usual.contains(&gist);
        speech.lines.iter().map(|line| words::gist(line)).any(is_new)
            || speech.is_partly_unread && !self.is_a_console
    }

    /// Whether a board has lost most of the marks that it had, as for a new game.
    pub(super) fn is_cleared(&self, board: &Board) -> bool {
        let earlier =
            self.record.truth.moves().split_last().map_or(&[][..], |(_, earlier)| earlier);
        let gone = earlier.iter().filter(|cell| board[cell.index()] == Content::Empty).count();
        gone * 2 > earlier.len() && gone > 1
    }

    /// The first cell that plainly differs from the true game.
    pub(super) fn misfit(&self, board: &Board) -> Option<usize> {
        (0..9).find(|&cell| self.is_wrong(board, cell))
    }

    fn is_wrong(&self, board: &Board, cell: usize) -> bool {
        match (&board[cell], self.record.truth.mark(Cell::new(cell))) {
            (Content::Unclear, _) | (Content::Empty, None) => false,
            (Content::Mark(sign), Some(side)) => self.record.sign(side) != Some(sign),
            _ => true,
        }
    }

    fn wrong(&self, board: &Board, cell: usize) -> Departure {
        let seen = if let Content::Mark(sign) = &board[cell] { Some(sign.clone()) } else { None };
        Departure::Wrong { cell, seen }
    }

    /// Whether a board shows the true game, apart from a computer's answer. A side's first mark gives
    /// it its sign.
    fn fits_with_sign(&mut self, board: &Board, cell: usize, mover: Mark) -> bool {
        let (side, signs) = (usize::from(mover == Mark::O), self.record.signs.clone());
        if let (Content::Mark(sign), None) = (&board[cell], &signs[side]) {
            self.record.signs[side] =
                Some(sign.clone()).filter(|sign| signs[1 - side].as_ref() != Some(sign));
        }
        let may_be_an_answer = |other: usize| {
            self.record.person.is_some()
                && other != cell
                && matches!(&board[other], Content::Mark(sign) if self.record.sign(mover) != Some(sign))
        };
        let fits = (0..9).all(|other| !self.is_wrong(board, other) || may_be_an_answer(other));
        if !fits {
            self.record.signs = signs;
        }
        fits
    }

    /// Adds the computer's answer to the true game, or says what is wrong with it.
    fn follow_answer(&mut self, board: Option<&Board>) -> Option<Departure> {
        if self.record.person == Some(self.record.truth.turn()) {
            return None;
        }
        let new = board.iter().flat_map(|&board| {
            (0..9).filter(|&cell| self.is_wrong(board, cell)).map(move |cell| (cell, &board[cell]))
        });
        let is_free = |cell| self.record.truth.mark(Cell::new(cell)).is_none();
        let answer = match Vec::from_iter(new)[..] {
            [(cell, Content::Mark(sign))] if is_free(cell) => {
                self.record.signs[self.record.played() % 2].get_or_insert(sign.clone());
                Cell::new(cell)
            }
            [_] => return Some(Departure::Answer(TAKEN_ANSWER)),
            [_, _, ..] => return Some(Departure::Answer(SEVERAL_ANSWERS)),
            // The last board is often left out, covered or wiped at once.
            [] => match strategy::ending_move(&self.record.truth) {
                Some(cell) if self.seems_over(cell) => cell,
                _ if board.is_some_and(|board| board.contains(&Content::Unclear)) => {
                    return Some(Departure::Unread);
                }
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
        view.state != State::Playing
            || view.boards.last().is_some_and(is_hidden)
            || self.speaks_of_an_end()
    }

    fn speaks_of_an_end(&self) -> bool {
        self.run.view().speech.lines.iter().any(|line| tells_a_result(line)) && self.has_news()
    }

    fn add_computers_move(&mut self, cell: Cell) {
        strategy::follow(&mut self.record.truth, Some(cell));
        self.record.moves.push(cell.index());
    }
}
