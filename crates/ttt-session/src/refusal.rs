//! Why a move or a command cannot be carried out.

use ttt_core::Cell;
use ttt_core::memory::{DealError, TurnError};
use ttt_core::tictactoe::{Mark, MoveError};

use crate::room::{RoomRefusal, UnfitForRoom};

/// Why a move or a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the `wording` module has the message for each")]
pub enum Refusal {
    OffBoard { last: usize },
    NotANumber { last: usize },
    Taken(Cell, Mark),
    Move(MoveError),
    Turn(TurnError),
    Deal(DealError),
    ComputersTurn,
    GameOver,
    MismatchShowing,
    NothingToUndo,
    NothingToRedo,
    TooManyToAnalyse,
    NoOtherMistake,
    StartOfReplay,
    EndOfReplay,
    NotInExercise,
    NotAvailable,
    Room(RoomRefusal),
    Unfit(UnfitForRoom),
}
