//! Where the cells are.

use crate::driver::window::blob::surfaces;
use crate::driver::window::{Picture, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    /// The inside of each cell, row by row.
    pub(crate) cells: [Rect; 9],
    /// All that a player might take for the board.
    pub(crate) bounds: Rect,
}

impl Grid {
    pub(crate) fn of_cells(cells: [Rect; 9]) -> Self {
        Self { cells, bounds: cells.into_iter().fold(cells[4], Rect::union) }
    }

    /// The room between two cells.
    pub(crate) fn gap(&self) -> i32 {
        let [.., middle, right, _, below, _] = self.cells;
        (right.x - middle.right()).max(below.y - middle.bottom()).max(0)
    }

    /// A cell as it would be if it were at least as large as the middle one.
    pub(super) fn whole_cell(&self, cell: usize) -> Rect {
        let (own, middle) = (self.cells[cell], self.cells[4]);
        let x = if cell.is_multiple_of(3) { own.right() - middle.width } else { own.x };
        let y = if cell < 3 { own.bottom() - middle.height } else { own.y };
        own.union(Rect { x, y, ..middle })
    }

    /// Whether something still parts most of the cells from their neighbours.
    pub(crate) fn shows_in(&self, picture: &Picture) -> bool {
        let beside = (0..9).filter(|cell| cell % 3 < 2).map(|cell| {
            let (from, to) = (self.cells[cell], self.cells[cell + 1]);
            let reach = 4.max(from.width / 6);
            Rect::around(&[
                (from.right() - reach, from.centre().1),
                (to.x + reach, from.centre().1),
            ])
        });
        let below = (0..6).map(|cell| {
            let (from, to) = (self.cells[cell], self.cells[cell + 3]);
            let reach = 4.max(from.height / 6);
            Rect::around(&[
                (from.centre().0, from.bottom() - reach),
                (from.centre().0, to.y + reach),
            ])
        });
        beside.chain(below).filter(|&crossing| !picture.is_plain(crossing)).count() >= 7
    }

    /// A point of bare background on each side that has one, clear of the board and of controls.
    pub(crate) fn outside(&self, picture: &Picture) -> Vec<Point> {
        let (board, window, middle) = (self.bounds, picture.bounds, self.cells[4]);
        let size = middle.width.min(middle.height);
        let mut backgrounds = surfaces(picture, 8);
        backgrounds
            .retain(|blob| blob.bounds.width >= board.width || blob.bounds.height >= board.height);
        let is_bare = |&(x, y): &Point| {
            let patch = Rect::new(x, y, 1, 1).grown(2);
            window.grown(-2).contains((x, y))
                && picture.is_plain(patch)
                && backgrounds.iter().any(|blob| blob.points.contains(&(x, y)))
        };
        // A margin no wider than the gaps may fairly count as part of the cell next to it.
        let nearest = self.gap() + size / 8 + 2;
        let distances =
            || [size / 2, size / 3, size / 4, nearest].into_iter().filter(|&far| far >= nearest);
        let (x, y) = middle.centre();
        let sides: [&dyn Fn(i32) -> Point; 4] = [
            &|far| (board.x - far, y),
            &|far| (board.right() + far, y),
            &|far| (self.cells[2].centre().0, board.y - far),
            &|far| (x, board.bottom() + far),
        ];
        sides.into_iter().filter_map(|side| distances().map(side).find(is_bare)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::find::find_grid;
    use super::*;
    use crate::driver::window::drawn::{BLACK, Drawing, WHITE};

    #[test]
    fn outside_avoids_thin_margins_and_buttons() {
        let button = Rect::new(90, 240, 50, 50);
        let picture = Drawing::new(WHITE)
            .hash((6, 50), BLACK)
            .fill(button, [200; 3])
            .fill(button.moved((-30, 0)), [200; 3])
            .picture();
        assert_eq!(find_grid(&picture).unwrap().outside(&picture), [(220, 142), (160, 20)]);
    }
}
