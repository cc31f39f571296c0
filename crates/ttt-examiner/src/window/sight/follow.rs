//! Where the cells have gone when a window rearranges itself.

use super::find::find_grid;
use super::grid::Grid;
use super::picture::{Picture, Point, Rect, contrast};

const FURTHEST_SHIFT: i32 = 120;

impl Grid {
    /// Where this grid, found in `first`, is `now`, if that can be told.
    pub(super) fn follow(&self, first: &Picture, now: &Picture) -> Option<Self> {
        let rim = self.rim();
        let misses = |(right, down): Point| {
            let differs =
                |&&(x, y): &&Point| contrast(first.at((x, y)), now.at((x + right, y + down))) > 8;
            rim.iter().filter(differs).take(rim.len() / 8).count()
        };
        let fits = |shift| misses(shift) < rim.len() / 8;
        // A grid without lines has no rim to follow, and a focused button's frame would mislead.
        if fits((0, 0)) || !self.shows_in(first) {
            return Some(*self);
        }
        // Recoloured cells have not moved, and the inside of a large O is not a smaller cell.
        let found =
            find_grid(now).map(|found| if self.has_centres_of(&found) { *self } else { found });
        found.or_else(|| {
            let shifts = Rect::new(0, 0, 1, 1).grown(FURTHEST_SHIFT).points();
            let shift = shifts.min_by_key(|&(x, y)| (misses((x, y)), x.abs() + y.abs()))?;
            let cells = self.cells.map(|cell| cell.moved(shift));
            fits(shift).then_some(Self { cells, bounds: self.bounds.moved(shift) })
        })
    }

    fn has_centres_of(&self, other: &Self) -> bool {
        let near = |(a, b): (Point, Point)| (a.0 - b.0).abs() <= 2 && (a.1 - b.1).abs() <= 2;
        self.cells.map(Rect::centre).into_iter().zip(other.cells.map(Rect::centre)).all(near)
    }

    /// Points on the middle cell's sides and on their continuations, just inside and just outside.
    fn rim(&self) -> Vec<Point> {
        let mut rim = Vec::new();
        for part in 1..8 {
            for cell in [1, 4, 7].map(|cell| self.cells[cell]) {
                let y = cell.y + cell.height * part / 8;
                rim.extend([cell.x - 1, cell.x, cell.right() - 1, cell.right()].map(|x| (x, y)));
            }
            for cell in [3, 4, 5].map(|cell| self.cells[cell]) {
                let x = cell.x + cell.width * part / 8;
                rim.extend([cell.y - 1, cell.y, cell.bottom() - 1, cell.bottom()].map(|y| (x, y)));
            }
        }
        rim
    }
}

#[cfg(test)]
mod tests {
    use super::super::drawn::{BLACK, Drawing, WHITE};
    use super::*;

    #[test]
    fn follows_a_grid_that_has_moved_and_has_its_middle_crossed_out() {
        let first = Drawing::new(WHITE).hash((20, 50), BLACK).picture();
        let grid = find_grid(&first).unwrap();
        let middle = grid.cells[4].moved((30, -10));
        let now = Drawing::new(WHITE).hash((50, 40), BLACK).cross(middle, 1, BLACK).picture();
        assert_eq!(grid.follow(&first, &now).unwrap().cells[4], middle);
        assert!(grid.shows_in(&first) && !grid.shows_in(&Drawing::new(BLACK).picture()));
    }

    #[test]
    fn recoloured_cells_with_large_rings_stay_where_they_are() {
        let tile = |cell: i32| Rect::new(10 + cell % 3 * 90, 10 + cell / 3 * 90, 80, 80);
        let mut drawing = Drawing::new(BLACK);
        (0..9).for_each(|cell| _ = drawing.fill(tile(cell), WHITE));
        let first = drawing.picture();
        for cell in [1, 3] {
            drawing.fill(tile(cell), [0, 255, 0]).ring(tile(cell).grown(-4), 3, WHITE);
        }
        let grid = find_grid(&first).unwrap();
        assert_eq!(grid.follow(&first, &drawing.picture()), Some(grid));
    }
}
