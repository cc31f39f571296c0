//! The reasons that a hint or a review can give for a move.

use ttt_core::tictactoe::Direction;

/// Why a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    Wins(Direction),
    /// The opponent would complete a line there.
    Blocks(Direction),
    /// It makes two threats at once.
    Forks,
    /// The opponent would make two threats at once there.
    StopsFork,
    /// It makes a threat, which the opponent must answer.
    Threatens(Direction),
    /// It wins against any defence, though not at once.
    ForcesWin,
    /// It lies on open lines.
    Builds,
    /// Neither player can use it, or any other cell, to win.
    FillsIn,
    /// It wins against any defence, in at most so many of the player's moves, itself among them.
    WinsIn(usize),
    /// In gomoku, the opponent has four marks of five.
    BlocksFour,
    /// In gomoku, the opponent could make an open four.
    StopsOpenThree,
    /// In gomoku, it makes four marks in a line that can be completed in two cells.
    MakesOpenFour,
    /// In gomoku, it makes four marks of five.
    MakesFour,
    /// In gomoku, it threatens to make an open four.
    MakesOpenThree,
    /// In a review, it keeps the draw that the move played gave up.
    KeepsDraw,
    /// In a review, no forced win was found against it, as one was against the move played.
    NotRefuted,
}
