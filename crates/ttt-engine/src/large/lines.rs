//! The board's rows, columns and diagonals, each as bits.

use ttt_core::tictactoe::{Direction, Rules};

use super::shape::Reach;
use crate::set::{Set, WIDE};

pub(super) type Cells = Set<WIDE>;

/// Where a cell lies in one direction.
#[derive(Clone, Copy, Default)]
struct Place {
    line: u16,
    /// How many cells come before it.
    position: u16,
}

/// Players are 0 for X and 1 for O, cells are plain numbers, and so are directions.
pub(super) struct Lines {
    /// How far a cell is from the furthest that can win with it.
    reach: usize,
    /// What a step in each direction adds to a cell's number.
    strides: [isize; 4],
    places: Vec<[Place; 4]>,
    /// For each cell, the cells that could be in one winning line with it.
    in_line: Vec<Cells>,
    /// For each line, its free cells and each player's marks. The first `reach` bits are no cells.
    bits: Vec<(u64, [u64; 2])>,
}

impl Lines {
    pub(super) fn new(rules: Rules) -> Self {
        let (size, reach) = (rules.size(), rules.win() - 1);
        let (mut places, mut bits) = (vec![[Place::default(); 4]; size.area()], Vec::new());
        let steps = Direction::ALL.map(Direction::step);
        for (direction, (right, down)) in steps.into_iter().enumerate() {
            for first in size.cells().filter(|&cell| size.step(cell, (-right, -down)).is_none()) {
                let cells = std::iter::successors(Some(first), |&it| size.step(it, (right, down)));
                let mut free = 0;
                for (cell, position) in cells.zip(0..) {
                    places[cell.index()][direction] = Place { line: bits.len() as u16, position };
                    free |= 1 << (usize::from(position) + reach);
                }
                bits.push((free, [0; 2]));
            }
        }
        let strides = steps.map(|(right, down)| right + down * size.cols() as isize);
        let mut lines = Self { reach, strides, places, in_line: Vec::new(), bits };
        let in_line_with = |cell| {
            let ray = |direction| lines.cells(cell, direction, lines.free_around(cell, direction));
            (0..4).flat_map(ray).map(|(other, _)| other).collect()
        };
        lines.in_line = (0..size.area()).map(in_line_with).collect();
        lines
    }

    /// Puts a player's mark in a free cell, or takes it out again.
    pub(super) fn flip(&mut self, cell: usize, player: usize) {
        for Place { line, position } in self.places[cell] {
            let (free, marks) = &mut self.bits[usize::from(line)];
            let bit = 1 << (usize::from(position) + self.reach);
            *free ^= bit;
            marks[player] ^= bit;
        }
    }

    /// What each player has within reach of a cell, or of one so many steps from it.
    pub(super) fn around(&self, cell: usize, direction: usize, steps: isize) -> [Reach; 2] {
        let Place { line, position } = self.places[cell][direction];
        let (free, marks) = self.bits[usize::from(line)];
        let part = |bits: u64| bits >> (position as isize + steps) & ((2 << (2 * self.reach)) - 1);
        marks.map(|own| Reach { own: part(own), usable: part(own | free) })
    }

    /// The free cells within reach of a cell, as the bits of a [`Reach`].
    pub(super) fn free_around(&self, cell: usize, direction: usize) -> u64 {
        let [reach, _] = self.around(cell, direction, 0);
        reach.usable & !reach.own
    }

    /// The cells that some bits of a cell's [`Reach`] stand for, each with its steps from it.
    pub(super) fn cells(
        &self,
        cell: usize,
        direction: usize,
        mut bits: u64,
    ) -> impl Iterator<Item = (usize, isize)> + use<> {
        let (reach, stride) = (self.reach as isize, self.strides[direction]);
        std::iter::from_fn(move || {
            let steps = (bits != 0).then(|| bits.trailing_zeros() as isize - reach)?;
            bits &= bits - 1;
            Some((cell.wrapping_add_signed(steps * stride), steps))
        })
    }

    /// The cells that could be in one winning line with a cell.
    pub(super) fn in_line_with(&self, cell: usize) -> Cells {
        self.in_line[cell]
    }
}
