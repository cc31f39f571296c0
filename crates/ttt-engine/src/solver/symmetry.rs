//! Symmetry: in a position that is its own mirror image, mirrored moves have the same value.

use ttt_core::Size;

use crate::set::Set;

/// A reflection or rotation of the board, as the image of each cell.
pub(super) struct Symmetry(Vec<usize>);

impl Symmetry {
    /// All but the identity: three for a rectangle, and seven for a square.
    pub(super) fn all(size: Size) -> Vec<Self> {
        let (cols, rows) = (size.cols(), size.rows());
        let image = |way: u8, (col, row)| {
            let col = if way & 1 == 0 { col } else { cols - 1 - col };
            let row = if way & 2 == 0 { row } else { rows - 1 - row };
            if way & 4 == 0 { row * cols + col } else { col * cols + row }
        };
        let symmetry =
            |way| Self(size.cells().map(|cell| image(way, size.col_row(cell))).collect());
        (1..if cols == rows { 8 } else { 4 }).map(symmetry).collect()
    }

    pub(super) fn image<const N: usize>(&self, cells: Set<N>) -> Set<N> {
        cells.into_iter().map(|cell| self.0[cell]).collect()
    }

    pub(super) fn keeps<const N: usize>(&self, cells: Set<N>) -> bool {
        cells.into_iter().all(|cell| cells.has(self.0[cell]))
    }
}
