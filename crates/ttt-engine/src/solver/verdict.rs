//! The answer to "can the attacker force a win?" for one position.

use crate::set::Set;

#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict<const N: usize> {
    /// Whether the attacker wins.
    pub(super) wins: bool,
    /// False if the verdict rests on the losing side's handicap in this [pass](super::widening::Pass).
    pub(super) proved: bool,
    /// The [zone](super::zone) of the defence, if there is one.
    pub(super) zone: Set<N>,
    /// The move with which the side to move gets its way.
    pub(super) best: Option<usize>,
}

impl<const N: usize> Verdict<N> {
    pub(super) fn win(best: Option<usize>) -> Self {
        Self { wins: true, proved: true, zone: Set::EMPTY, best }
    }

    pub(super) fn held(zone: Set<N>) -> Self {
        Self { wins: false, proved: true, zone, best: None }
    }
}
