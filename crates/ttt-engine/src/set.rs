//! Bitboards: sets of cells, a bit for each.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// How many words hold the largest board.
pub(crate) const WIDE: usize = ttt_core::tictactoe::Rules::MAX_SIDE.pow(2).div_ceil(64);

/// A set of cells in `N` words. With one word, every operation is an instruction or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Set<const N: usize>([u64; N]);

impl<const N: usize> Set<N> {
    pub(crate) const EMPTY: Self = Self([0; N]);

    pub(crate) fn of(cell: usize) -> Self {
        Self(array::from_fn(|word| u64::from(N == 1 || word == cell / 64) << (cell % 64)))
    }

    pub(crate) fn has(self, cell: usize) -> bool {
        self.0[cell / 64 % N] >> (cell % 64) & 1 == 1
    }

    /// Adds a cell that it lacks, or takes out one that it has.
    pub(crate) fn flip(&mut self, cell: usize) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(crate) fn has_several(self) -> bool {
        self.into_iter().nth(1).is_some()
    }

    pub(crate) fn first(self) -> Option<usize> {
        self.into_iter().next()
    }

    /// Mixes the set into a hash, whose high bits are the well mixed ones.
    pub(crate) fn mix_into(self, hash: u64) -> u64 {
        let step = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        self.0.into_iter().fold(hash, step)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $on_words:expr) => {
        impl<const N: usize> $trait for Set<N> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|word| $on_words(self.0[word], other.0[word])))
            }
        }

        impl<const N: usize> $assign_trait for Set<N> {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(Sub sub, SubAssign sub_assign, |left: u64, right: u64| left & !right);

impl<const N: usize> FromIterator<usize> for Set<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl<const N: usize> IntoIterator for Set<N> {
    type Item = usize;
    type IntoIter = Cells<N>;

    fn into_iter(self) -> Cells<N> {
        Cells { left: self.0, word: 0 }
    }
}

/// The cells of a set, lowest first.
pub(crate) struct Cells<const N: usize> {
    left: [u64; N],
    word: usize,
}

impl<const N: usize> Iterator for Cells<N> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.word + 1 < N && self.left[self.word] == 0 {
            self.word += 1;
        }
        let bits = &mut self.left[self.word];
        let cell = (*bits != 0).then(|| self.word * 64 + bits.trailing_zeros() as usize)?;
        *bits &= *bits - 1;
        Some(cell)
    }
}
