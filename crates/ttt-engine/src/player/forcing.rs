//! Threat-space search: a win by moves that each leave the opponent one reply.
//!
//! The tree is so narrow that it can be followed far deeper than a full search reaches.

use super::position::Position;
use crate::Budget;

/// How many moves, of both players, a forced win takes if the mover has one within so many threats.
pub(super) fn forced_win(
    position: &mut Position,
    threats: usize,
    budget: &mut Budget,
) -> Option<i32> {
    let mover = position.mover();
    let must_block = position.winning_cells(position.opponent());
    if threats == 0 || must_block.len() > 1 {
        return None;
    }
    let mut cells = position.threatening_cells(mover);
    cells.retain(|cell| must_block.iter().all(|block| block == cell));
    cells.sort_by_key(|&cell| -position.cell_threats(mover, cell).threats);
    cells.into_iter().find_map(|cell| {
        if !budget.spend() {
            return None;
        }
        position.after(cell, |position| match position.winning_cells(mover)[..] {
            [reply] => Some(
                2 + position.after(reply, |position| forced_win(position, threats - 1, budget))?,
            ),
            _ => Some(3),
        })
    })
}
