//! What a gomoku player calls the threat that a move makes or meets.

use ttt_core::Cell;
use ttt_core::tictactoe::TicTacToe;

use super::board::Board;
use super::replies::{Replies, defences, replies};
use super::shape::{GOMOKU, Shape};
use crate::Reason;

/// `None` if it has no such name, as when it takes more or fewer than five in a row to win.
pub(crate) fn threat_name(game: &TicTacToe, cell: Cell) -> Option<Reason> {
    (game.rules().win() == GOMOKU).then_some(())?;
    let (board, cell) = (Board::new(game), cell.index());
    let best = |player, cell| (0..4).map(|direction| board.shape(player, cell, direction)).max();
    let has_open_three =
        || board.free().into_iter().any(|it| best(board.opponent(), it) == Some(Shape::OpenFour));
    match (best(board.mover(), cell)?, replies(&board)) {
        (Shape::Five, _) => None,
        (_, Replies::Block(_) | Replies::Loses(_)) => Some(Reason::BlocksFour),
        (Shape::OpenFour, _) => Some(Reason::MakesOpenFour),
        (Shape::Four, _) => Some(Reason::MakesFour),
        (_, Replies::Defend) if has_open_three() && defences(&board).has(cell) => {
            Some(Reason::StopsOpenThree)
        }
        (Shape::OpenThree | Shape::WideThree, _) => Some(Reason::MakesOpenThree),
        _ => None,
    }
}
