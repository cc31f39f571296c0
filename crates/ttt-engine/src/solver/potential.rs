//! The Erdős-Selfridge potential, as a bound and as an order for moves.
//!
//! A line that lacks `n` marks weighs `2^-n`. A defender who always takes the heaviest cell
//! removes at least as much weight as the attacker's next move adds. So if the total is below 1
//! on the defender's turn, it never reaches 1, which is what a complete line weighs.

use super::position::{Position, Side};
use crate::set::Set;

/// The weight of a complete line, in fixed point.
const ONE: u64 = 1 << 32;

/// Adds to each cell the weight of a side's lines through it, times `scale`.
fn weights<const N: usize>(position: &Position<N>, side: Side, scale: u64, cells: &mut [u64]) {
    for (gaps, missing) in position.lines(side) {
        gaps.into_iter().for_each(|cell| cells[cell] += scale * (ONE >> missing));
    }
}

/// Whether the total stays below 1 even after the best move of the attacker, whose turn it is.
#[inline(never)] // Keeps the array out of the frames of the recursive search.
pub(super) fn is_too_low<const N: usize>(position: &Position<N>) -> bool {
    let total = position.lines(Side::Attacker).map(|(_, missing)| ONE >> missing).sum::<u64>();
    total < ONE && {
        let mut cells = [[0; 64]; N];
        let cells = cells.as_flattened_mut();
        weights(position, Side::Attacker, 1, cells);
        position.free.into_iter().all(|cell| total + cells[cell] < ONE)
    }
}

/// The moves, heaviest first. The defender's lines count a little less, since it is the
/// attacker's that decide the question.
#[inline(never)]
pub(super) fn ranked<const N: usize>(position: &Position<N>, moves: Set<N>) -> Vec<usize> {
    if !moves.has_several() {
        return moves.into_iter().collect();
    }
    let mut cells = [[0; 64]; N];
    let cells = cells.as_flattened_mut();
    weights(position, Side::Attacker, 4, cells);
    weights(position, Side::Defender, 3, cells);
    let mut ranked = Vec::with_capacity(position.board.area());
    ranked.extend(moves);
    ranked.sort_by_key(|&cell| std::cmp::Reverse(cells[cell]));
    ranked
}
