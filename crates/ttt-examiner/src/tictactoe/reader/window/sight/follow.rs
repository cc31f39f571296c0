//! Where the cells have gone when a window rearranges itself.

use super::find::find_grid;
use super::grid::Grid;
use crate::driver::window::{Picture, Point, Rect, contrast};

const FURTHEST_SHIFT: i32 = 120;

impl Grid {
    /// Where this grid, found in `first`, is `now`, if that can be told.
    pub(super) fn follow(&self, first: &Picture, now: &Picture) -> Option<Self> {
        let sides = self.sides();
        let misses_on = |points: &[Point], (right, down): Point, most: usize| {
            let differs =
                |&&(x, y): &&Point| contrast(first.at((x, y)), now.at((x + right, y + down))) > 8;
            points.iter().filter(differs).take(most).count()
        };
        let rim = sides.as_flattened().concat();
        let misses = |shift| misses_on(&rim, shift, rim.len() / 8);
        let fits = |shift| misses(shift) < rim.len() / 8;
        // The focus takes its frame from one cell to another, but leaves the third of a line alone.
        // A large mark may cross a side here and there.
        let is_unchanged = |cell: &Vec<Point>| misses_on(cell, (0, 0), cell.len()) < cell.len() / 4;
        let has_stayed = fits((0, 0)) || sides.iter().all(|line| line.iter().any(is_unchanged));
        // A grid without lines has no rim to follow.
        if has_stayed || !self.shows_in(first) {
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

    /// Points just inside and just outside the upright sides of each cell of the middle column,
    /// and the level sides of each cell of the middle row.
    fn sides(&self) -> [[Vec<Point>; 3]; 2] {
        let upright = |cell: Rect| {
            let ys = (1..8).map(|part| cell.y + cell.height * part / 8);
            let xs = [cell.x - 1, cell.x, cell.right() - 1, cell.right()];
            ys.flat_map(|y| xs.map(|x| (x, y))).collect()
        };
        let level = |cell: Rect| {
            let xs = (1..8).map(|part| cell.x + cell.width * part / 8);
            let ys = [cell.y - 1, cell.y, cell.bottom() - 1, cell.bottom()];
            xs.flat_map(|x| ys.map(|y| (x, y))).collect()
        };
        let cells = |line: [usize; 3]| line.map(|cell| self.cells[cell]);
        [cells([1, 4, 7]).map(upright), cells([3, 4, 5]).map(level)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::driver::window::drawn::{BLACK, Drawing, WHITE};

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
    fn a_focus_frame_does_not_move_a_grid_of_half_drawn_buttons() {
        let cells: [Rect; 9] = std::array::from_fn(|cell| {
            Rect::new(10 + cell as i32 % 3 * 90, 10 + cell as i32 / 3 * 90, 80, 80)
        });
        let focused_on = |focus: usize| {
            let mut drawing = Drawing::new(BLACK);
            for cell in cells {
                drawing.fill(cell, [128; 3]).fill(cell.moved((1, 1)), BLACK);
            }
            drawing.fill(cells[focus], WHITE).fill(cells[focus].grown(-1), BLACK).picture()
        };
        let grid = Grid { cells, bounds: cells[0].union(cells[8]) };
        for (from, to) in [(0, 4), (4, 1), (1, 3)] {
            assert_eq!(grid.follow(&focused_on(from), &focused_on(to)), Some(grid));
        }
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
