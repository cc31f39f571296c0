//! The moves of a review.

use ttt_core::Cell;
use ttt_core::tictactoe::Mark;

/// A move in a review's list. Choosing it sends [`Command::GoToMove`](crate::Command::GoToMove).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListedMove {
    /// Counted from 1.
    pub number: usize,
    /// Where it was played.
    pub cell: Cell,
    /// What was wrong with it.
    pub fault: Option<MoveFault>,
}

impl ListedMove {
    /// Who made it.
    pub fn mark(self) -> Mark {
        mark_of_move(self.number)
    }

    /// `?` if it missed a win and `??` if it lost, as in chess.
    pub fn sign(self) -> &'static str {
        match self.fault {
            Some(MoveFault::Loses) => "??",
            Some(MoveFault::MissesWin) => "?",
            None => "",
        }
    }
}

/// Who makes the move with this number, counted from 1.
pub fn mark_of_move(number: usize) -> Mark {
    if number % 2 == 1 { Mark::X } else { Mark::O }
}

/// What a mistake did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the words say it")]
pub enum MoveFault {
    MissesWin,
    Loses,
}
