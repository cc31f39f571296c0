//! Threats: a line that lacks one mark must be blocked, and two at once cannot be.

use super::position::{Position, Side};
use crate::set::Set;

/// The free cells of each of a side's lines that lack two marks.
fn near_threats<const N: usize>(
    position: &Position<N>,
    side: Side,
) -> impl Iterator<Item = Set<N>> {
    position.lines(side).filter(|&(_, missing)| missing == 2).map(|(gaps, _)| gaps)
}

/// The moves with which a side makes a threat.
pub(super) fn forcing_moves<const N: usize>(position: &Position<N>, side: Side) -> Set<N> {
    near_threats(position, side).fold(Set::EMPTY, |all, gaps| all | gaps)
}

/// Each move with which the attacker makes two threats, and the cells that it then threatens.
pub(super) fn forks<const N: usize>(
    position: &Position<N>,
) -> impl Iterator<Item = (usize, Set<N>)> {
    let (mut once, mut twice) = (Set::EMPTY, Set::EMPTY);
    for gaps in near_threats(position, Side::Attacker) {
        twice |= once & gaps;
        once |= gaps;
    }
    twice.into_iter().filter_map(|cell| {
        let through = near_threats(position, Side::Attacker).filter(|gaps| gaps.has(cell));
        let threatened = through.fold(Set::EMPTY, |all, gaps| all | gaps) - Set::of(cell);
        threatened.has_several().then_some((cell, threatened))
    })
}

/// The defender's moves that do not lose to a fork: those that spoil every one, and those that
/// put it off with a threat.
pub(super) fn defences<const N: usize>(position: &Position<N>) -> Set<N> {
    let spoiling = forks(position).fold(position.free, |moves, (cell, threatened)| {
        let two_would_remain = threatened.into_iter().count() > 2;
        moves & if two_would_remain { Set::of(cell) } else { Set::of(cell) | threatened }
    });
    spoiling | forcing_moves(position, Side::Defender)
}
