//! Pairing strategies.
//!
//! Set two cells aside, and let the defender answer either with the other. The attacker then
//! never completes a line that holds both. If every line holds such a pair, and no two pairs
//! share a cell, the attacker cannot win.

use super::position::{Position, Side};
use crate::set::Set;

/// The attacker's lines, numbered so that a set of them is one word.
struct Pairing<const N: usize> {
    gaps: [Set<N>; 64],
    /// The lines through each cell.
    through: [[u64; 64]; N],
    /// The lines that hold no pair yet.
    open: u64,
    paired: Set<N>,
}

/// What pairing achieves in a position, and with which cells.
pub(super) enum Pairs<const N: usize> {
    /// They block every line.
    Full(Set<N>),
    /// They block every line that they lie in, so the other lines can be searched without them.
    Partial(Set<N>),
}

/// Tries to pair off the attacker's lines. With more than 64 there is little hope, so it does not.
#[inline(never)] // Keeps the arrays out of the frames of the recursive search.
pub(super) fn find<const N: usize>(position: &Position<N>) -> Pairs<N> {
    if position.lines(Side::Attacker).len() > 64 {
        return Pairs::Partial(Set::EMPTY);
    }
    let mut pairing =
        Pairing { gaps: [Set::EMPTY; 64], through: [[0; 64]; N], open: 0, paired: Set::EMPTY };
    for (line, (gaps, _)) in position.lines(Side::Attacker).enumerate() {
        pairing.gaps[line] = gaps;
        pairing.open |= 1 << line;
        gaps.into_iter().for_each(|cell| pairing.through.as_flattened_mut()[cell] |= 1 << line);
    }
    while pairing.pair_twins() {}
    let twins = pairing.paired;
    match pairing.pair_greedily() {
        Some(()) => Pairs::Full(pairing.paired),
        None => Pairs::Partial(twins),
    }
}

impl<const N: usize> Pairing<N> {
    fn open_through(&self, cell: usize) -> u64 {
        self.through.as_flattened()[cell] & self.open
    }

    fn pair(&mut self, one: usize, other: usize) {
        self.open &= !(self.open_through(one) & self.open_through(other));
        self.paired |= Set::of(one) | Set::of(other);
    }

    /// Pairs cells that lie in just the same lines, which takes nothing from any other line.
    /// Says whether there were any, since dropping their lines can make more.
    fn pair_twins(&mut self) -> bool {
        let before = self.open;
        for line in members(before) {
            if self.open >> line & 1 == 0 {
                continue;
            }
            let twins = pairs_in(self.gaps[line])
                .find(|&(one, other)| self.open_through(one) == self.open_through(other));
            if let Some((one, other)) = twins {
                self.pair(one, other);
            }
        }
        self.open != before
    }

    /// Serves the line with the least choice first, with the pair that blocks the most lines and
    /// robs the fewest of a cell. It never goes back, so failing proves nothing.
    fn pair_greedily(&mut self) -> Option<()> {
        let mut choice = [0; 64];
        for line in members(self.open) {
            choice[line] = self.gaps[line].into_iter().count();
        }
        while let Some(line) = members(self.open).min_by_key(|&line| choice[line]) {
            let (one, other) =
                pairs_in(self.gaps[line] - self.paired).min_by_key(|&(one, other)| {
                    let (one, other) = (self.open_through(one), self.open_through(other));
                    let (robbed, blocked) = (one ^ other, one & other);
                    robbed.count_ones() as i32 - 4 * blocked.count_ones() as i32
                })?;
            self.pair(one, other);
            for line in members(self.open_through(one) | self.open_through(other)) {
                choice[line] -= 1;
            }
        }
        Some(())
    }
}

fn members(mut lines: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let line = (lines != 0).then(|| lines.trailing_zeros() as usize)?;
        lines &= lines - 1;
        Some(line)
    })
}

fn pairs_in<const N: usize>(cells: Set<N>) -> impl Iterator<Item = (usize, usize)> {
    let mut later = cells;
    cells.into_iter().flat_map(move |one| {
        later -= Set::of(one);
        later.into_iter().map(move |other| (one, other))
    })
}
