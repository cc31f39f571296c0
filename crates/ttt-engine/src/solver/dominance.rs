//! Dominated moves.
//!
//! If every live line through one cell also passes through another, the other is at least as
//! good a move for either side: swapping the two turns a strategy for the first into one for it.

use super::position::{Position, Side};
use crate::set::Set;

/// The other cells that are at least as good as this one.
pub(super) fn dominators<const N: usize>(position: &Position<N>, cell: usize) -> Set<N> {
    let narrow =
        |common, (gaps, _): (Set<N>, _)| if gaps.has(cell) { common & gaps } else { common };
    let lines = position.lines(Side::Attacker).chain(position.lines(Side::Defender));
    lines.fold(position.free - Set::of(cell), narrow)
}
