//! What the rules forbid. The core's errors may grow, and a new one keeps its own English.

use ttt_core::memory::{Deal, DealError, TurnError};
use ttt_core::tictactoe::{MoveError, Rules, RulesError};
use ttt_core::{Cell, Coordinates, Size, SizeError};

use super::{Phrase, say};
use crate::refusal::Refusal;

/// A refusal that calls cells by their coordinates on a grid, if one is given.
pub(super) fn on_grid(refusal: Refusal, grid: Option<Size>) -> Phrase {
    let name = |cell| Some(Coordinates::of(cell, grid?)?.to_string());
    let last_name = grid.and_then(|grid| name(Cell::new(grid.cols() - 1)));
    match (refusal, last_name) {
        (Refusal::OffBoard { .. } | Refusal::NotANumber { .. }, Some(last)) => {
            say("no-such-coordinates").with("last", last)
        }
        (Refusal::OffBoard { last }, None) => say("off-board").with("last", last),
        (Refusal::NotANumber { last }, None) => say("not-a-number").with("last", last),
        (Refusal::Taken(cell, mark), _) => match name(cell) {
            Some(name) => say("coordinates-taken").with("cell", name).with("mark", mark),
            None => say("number-taken").with("number", cell).with("mark", mark),
        },
        (Refusal::Move(error), _) => Phrase::from(error).capital(),
        (Refusal::Turn(error), _) => Phrase::from(error).capital(),
        (Refusal::Deal(error), _) => Phrase::from(error).capital(),
        (Refusal::ComputersTurn, _) => say("computers-turn"),
        (Refusal::GameOver, _) => say("game-over"),
        (Refusal::MismatchShowing, _) => say("mismatch-showing").capital(),
        (Refusal::NothingToUndo, _) => say("nothing-to-undo"),
        (Refusal::NothingToRedo, _) => say("nothing-to-redo"),
        (Refusal::TooManyToAnalyse, _) => say("too-many-to-analyse"),
        (Refusal::NoOtherMistake, _) => say("no-other-mistake"),
        (Refusal::StartOfReplay, _) => say("start-of-replay"),
        (Refusal::EndOfReplay, _) => say("end-of-replay"),
        (Refusal::NotInExercise, _) => say("not-in-exercise"),
        (Refusal::Room(refusal), _) => refusal.into(),
        (Refusal::Unfit(cause), _) => Phrase::from(cause).capital(),
        (Refusal::NotAvailable, _) => say("not-available"),
    }
}

impl From<MoveError> for Phrase {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::OffBoard => say("cell-off-board"),
            MoveError::Taken(mark) => say("cell-taken").with("mark", mark),
            MoveError::GameOver => say("already-over"),
            MoveError::NoMoves => say("no-moves"),
            other => other.to_string().into(),
        }
    }
}

impl From<TurnError> for Phrase {
    fn from(error: TurnError) -> Self {
        match error {
            TurnError::FaceUp => say("card-face-up"),
            TurnError::Peeking => say("mismatch-showing"),
            TurnError::GameOver => say("already-over"),
            other => other.to_string().into(),
        }
    }
}

impl From<SizeError> for Phrase {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Unreadable => say("size-unreadable"),
            SizeError::Empty => say("size-empty"),
            SizeError::TooLarge => say("size-too-large").with("limit", Size::MAX_SIDE),
            other => other.to_string().into(),
        }
    }
}

impl From<RulesError> for Phrase {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::TooLarge(size) => {
                say("board-too-large").with("size", size).with("limit", Rules::MAX_SIDE)
            }
            RulesError::WinDoesNotFit { size, win } => say("win-does-not-fit")
                .with("win", win)
                .with("size", size)
                .with("limit", size.cols().max(size.rows())),
            other => other.to_string().into(),
        }
    }
}

impl From<DealError> for Phrase {
    fn from(error: DealError) -> Self {
        match error {
            DealError::OddColumns(size) => {
                say("odd-columns").with("size", size).with("columns", size.cols())
            }
            DealError::TooLarge(size) => {
                say("too-many-cards").with("size", size).with("limit", Deal::MAX_CARDS)
            }
            DealError::DeckTooSmall { size, deck } => say("deck-too-small")
                .with("size", size)
                .with("needed", size.area() / 2)
                .with("deck", deck)
                .with("limit", deck * 2),
            DealError::NotPairs(size) => say("not-pairs").with("size", size),
            other => other.to_string().into(),
        }
    }
}
