//! Comparing a window with the true game.

use ttt_core::tictactoe::Mark;

use super::Game;
use crate::computer::BadAnswer;
use crate::window::sight::{Board, Content};

/// How a window departs from the true game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deviation {
    /// The window has closed.
    Closed,
    /// Something else has taken the grid's place.
    Replaced,
    /// The marks have gone.
    Cleared,
    /// The last move left its cell empty.
    Ignored,
    /// A cell plainly holds the wrong thing.
    Wrong { cell: usize, seen: Option<Mark> },
    /// What the last move drew is not plainly a mark.
    Unreadable,
    /// The computer did not answer with one legal move.
    Answer(BadAnswer),
}

impl Deviation {
    /// Whether the board could not be read, so that a person should look.
    pub(crate) fn is_unread(self) -> bool {
        matches!(self, Self::Unreadable | Self::Replaced)
    }
}

impl Game<'_> {
    /// What has become of the board as a whole, if it no longer stands.
    pub(crate) fn disruption(&self) -> Option<Deviation> {
        self.closed.or_else(|| self.disruption_in(self.board()))
    }

    pub(crate) fn disruption_in(&self, board: &Board) -> Option<Deviation> {
        let marked = (0..9).filter(|&cell| self.before.has_mark(cell));
        let (gone, kept): (Vec<_>, Vec<_>) =
            marked.partition(|&cell| board.content(cell) == Content::Empty);
        match board.has_grid {
            false => Some(Deviation::Replaced),
            true => (gone.len() > kept.len()).then_some(Deviation::Cleared),
        }
    }

    pub(super) fn deviation(&self) -> Option<Deviation> {
        if let Some(bad) = self.bad_answer {
            return Some(Deviation::Answer(bad));
        }
        let board = self.board();
        let last = self.truth.moves().last().map(|cell| cell.index()).filter(|_| self.was_legal);
        let is_missing = last.is_some_and(|cell| board.content(cell) == Content::Empty);
        if self.truth.outcome().is_some() {
            // Programs mark the end in all sorts of ways, so any answer will do here.
            return (is_missing
                && !self.had_dialog
                && !self.is_covered()
                && self.disruption().is_none())
            .then_some(Deviation::Ignored);
        }
        if let Some(disruption) = self.disruption() {
            return Some(disruption);
        }
        if last.is_some_and(|cell| board.content(cell) == Content::Unclear) {
            return Some(Deviation::Unreadable);
        }
        let wrong = (0..9).find_map(|cell| {
            let seen = match board.content(cell) {
                Content::Mark(mark) => Some(mark),
                // A mark on a new background may be missed, so there its absence proves nothing.
                Content::Empty if Some(cell) != last && !board.cells[cell].tinted => None,
                _ => return None,
            };
            (seen != self.due(cell)).then_some(Deviation::Wrong { cell, seen })
        });
        // A mark may be no more than a colour, or be drawn astray.
        let has_changed = |cell: usize| {
            board.content(cell) == Content::Unclear && self.before.content(cell) != Content::Unclear
        };
        let is_unclear =
            last.is_some_and(|cell| board.cells[cell].tinted) || (0..9).any(has_changed);
        wrong.or(is_missing.then_some(if is_unclear {
            Deviation::Unreadable
        } else {
            Deviation::Ignored
        }))
    }
}
