//! What a review adds to a replay: the mistakes, and what would have been better.

use ttt_core::Cell;

use crate::message::Message;
use crate::search::Mistake;
use crate::view::{Board, Caption, ListedMove, mark_of_move};

/// `None` while the engine is still looking.
#[derive(Default)]
pub(crate) struct Review(Option<Vec<Mistake>>);

impl Review {
    pub(crate) fn of(mistakes: Vec<Mistake>) -> Self {
        Self(Some(mistakes))
    }

    pub(crate) fn at(&self, number: usize) -> Option<&Mistake> {
        self.0.iter().flatten().find(|mistake| mistake.number == number)
    }

    /// The number of the next mistake after a move, and after the last that of the first.
    pub(crate) fn next_after(&self, number: usize) -> Option<usize> {
        let mut numbers = self.0.iter().flatten().map(|mistake| mistake.number);
        numbers.clone().find(|&other| other > number).or(numbers.next()).filter(|&it| it != number)
    }

    /// Adds the list of all moves to the board after some of them, and any better move.
    pub(crate) fn annotate(&self, board: &mut Board, moves: impl Iterator<Item = Cell>) {
        let fault = |number| self.at(number).map(|mistake| mistake.fault);
        let listed = |(cell, number)| ListedMove { number, cell, fault: fault(number) };
        board.reviewed = moves.zip(1..).map(listed).collect();
        if let Some(Mistake { better, .. }) = self.at(board.moves.len()) {
            (board.hint, board.hint_lines) = (Some(better.cell), better.lines.clone());
        }
    }

    /// Says what there is to say of a move, in place of whose turn it is.
    pub(crate) fn explain(&self, caption: &mut Caption<Message>, number: usize) {
        let (headline, better) = match (&self.0, self.at(number)) {
            (None, _) => (Message::Reviewing, None),
            (Some(mistakes), _) if mistakes.is_empty() => (Message::NoMistake, None),
            (_, None) => return,
            (_, Some(Mistake { fault, better, .. })) => (
                Message::Mistake(number, *fault, mark_of_move(number)),
                Some(better.reason.clone()),
            ),
        };
        caption.detail = better.as_ref().map(|_| headline.clone());
        caption.status = better.clone().unwrap_or(headline.clone());
        (caption.headline, caption.summary) = (headline, better.into_iter().collect());
    }
}
