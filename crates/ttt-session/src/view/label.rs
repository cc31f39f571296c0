//! The words that a frontend adds to a view as it draws it.
#![expect(missing_docs, reason = "the `wording` module has the message for each variant")]

use ttt_core::tictactoe::Mark;

use super::listed_move::MoveFault;
use super::scene::Prospect;
use crate::control::Step;
use crate::deck::President;
use crate::error::FileError;

/// Something for the view's [`Language`](crate::Language) to put into words.
#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    Hint,
    Prospect(Prospect),
    ProspectLetter(Prospect),
    PresidentsPlace(President),
    ShownByName(FileError),

    // For screen readers. Rows and columns count from 1.
    Cell { name: String, row: usize, column: usize, states: Vec<State> },
    Card { name: String, row: usize, column: usize, states: Vec<State> },
    Seat { name: String, mark: Option<Mark>, score: usize, is_to_move: bool },
    ListedMove { number: usize, cell: String, fault: Option<MoveFault> },
    CatchButton(usize),
    QrCode,
    Arrow { name: String, value: String, step: Step },

    // At the prompt and in the terminal.
    CellNumbers,
    WinningCells(String),
    AskForMove,
    AskForStep,
    AskInReview,
    OfferReview,
    AskToPlayAgain,
    AskToAgree,
    EnterKey,
    EscapeKey,
    MoreRows(usize),
    MoreRoom,

    // On the web page, before the game is.
    Loading,
    WithoutOptions,
    NoWebGl,
    PageFailed,
}

/// Something to say of a cell or a card.
#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// Its mark, or its name.
    Shows(String),
    Empty,
    LeadsTo(Prospect),
    Winning,
    Hinted,
    FaceDown,
    Matched,
    MatchedBy(String),
}
