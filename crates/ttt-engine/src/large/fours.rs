//! The search along fours. Each leaves one reply, so it is cheap enough for every leaf.

use super::board::Board;
use super::replies::{Replies, replies};
use super::threat::Threat;
use crate::Budget;

/// How many fours in a row are followed.
const MOST_FOURS: i32 = 10;

/// How many moves, of both players, it takes the mover to win by fours alone, if that is found.
pub(super) fn win_by_fours(board: &mut Board, budget: &mut Budget) -> Option<i32> {
    follow(board, 0, budget)
}

fn follow(board: &mut Board, made: i32, budget: &mut Budget) -> Option<i32> {
    let mover = board.mover();
    match replies(board) {
        Replies::Wins(_, moves) => Some(moves),
        Replies::Block(cell) if board.outlook(mover, cell).threat >= Threat::Four => {
            make_four(board, cell, made, budget)
        }
        Replies::Block(_) | Replies::Loses(_) => None,
        Replies::Defend | Replies::Free => {
            let best = [Threat::FourThree, Threat::FourAndMore].map(|it| board.count(mover, it));
            if best == [0, 0] || made == MOST_FOURS {
                return None;
            }
            let strong = board.at_least(mover, Threat::FourThree);
            let mut others = board.at_least(mover, Threat::FourAndMore) - strong;
            // A four that does not build on the last could as well have come before it.
            if let Some(last) = board.move_back(2).filter(|_| made > 0) {
                others &= board.lines.in_line_with(last);
            }
            strong.into_iter().chain(others).find_map(|cell| make_four(board, cell, made, budget))
        }
    }
}

fn make_four(board: &mut Board, cell: usize, made: i32, budget: &mut Budget) -> Option<i32> {
    budget.spend().then_some(())?;
    board.play(Some(cell));
    let moves = match replies(board) {
        Replies::Loses(_) => Some(3),
        Replies::Block(block) => {
            board.play(Some(block));
            let rest = follow(board, made + 1, budget);
            board.undo();
            rest.map(|moves| moves + 2)
        }
        _ => None,
    };
    board.undo();
    moves
}
