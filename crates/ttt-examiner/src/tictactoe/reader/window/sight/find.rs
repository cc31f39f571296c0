//! Finding a 3x3 grid in a picture.
//!
//! However a grid is drawn, its middle cell is a closed box. So each box in the picture is tried
//! as the middle: either eight like it stand around it, or its sides run on as the lines of a `#`.

use std::array;
use std::cmp::Reverse;

use super::grid::Grid;
use crate::driver::window::blob::{boxes, could_be_a_box};
use crate::driver::window::{Picture, Point, Rect, contrast};

/// Steps in colour that may part two cells: the usual, faint lines, and lines over a texture.
const TOLERANCES: [u8; 4] = [8, 2, 24, 60];

/// The largest 3x3 grid in the picture.
pub(crate) fn find_grid(picture: &Picture) -> Option<Grid> {
    TOLERANCES.into_iter().find_map(|tolerance| {
        let boxes = boxes(picture, tolerance);
        if boxes.iter().any(|&middle| among(&boxes, middle).is_some()) {
            return grid_of(&boxes);
        }
        let of_lines = boxes.iter().filter_map(|&middle| between_lines(picture, middle, tolerance));
        best(&of_lines.collect::<Vec<_>>())
            .or_else(|| between_uneven_lines(picture, &boxes, tolerance))
    })
}

/// The largest 3x3 grid that some of these boxes make.
pub(crate) fn grid_of(boxes: &[Rect]) -> Option<Grid> {
    let middles = boxes.iter().copied().filter(could_be_a_box);
    best(&middles.filter_map(|middle| among(boxes, middle)).collect::<Vec<_>>())
}

fn best(grids: &[Grid]) -> Option<Grid> {
    let largest = grids.iter().map(|grid| grid.cells[4]).max_by_key(|middle| middle.area())?;
    let rivals = || grids.iter().filter(|grid| alike(grid.cells[4], largest));
    // A row of other buttons may stand by a board, but a board of 4x4 has rivals both ways.
    let beside = rivals().any(|grid| (grid.cells[4].x - largest.x).abs() > largest.width / 2);
    let above = rivals().any(|grid| (grid.cells[4].y - largest.y).abs() > largest.height / 2);
    let unevenness = |grid: &Grid| -> usize {
        grid.cells.iter().map(|cell| cell.area().abs_diff(grid.cells[4].area())).sum()
    };
    let rank = |grid: &&Grid| {
        (unevenness(grid) * 4 / largest.area(), grid.bounds.y, Reverse(grid.bounds.area()))
    };
    rivals().min_by_key(rank).filter(|_| !(beside && above)).copied()
}

/// Buttons are placed by hand, and change size with their text.
fn alike(a: Rect, b: Rect) -> bool {
    let near = |a: i32, b: i32| a.min(b) * 3 >= a.max(b) * 2;
    near(a.width, b.width) && near(a.height, b.height)
}

/// The grid of nine boxes that has this one in its middle.
fn among(boxes: &[Rect], middle: Rect) -> Option<Grid> {
    let neighbour = |from: Rect, (right, down): Point| {
        // Within a third of a cell of the same line, or from one cell to two further along it.
        let fits = |offset: i32, step: i32, size: i32| match step {
            0 => offset.abs() <= size / 3,
            _ => (size * 3 / 4..=size * 2 + 8).contains(&(offset * step)),
        };
        let offset = |to: Rect| (to.centre().0 - from.centre().0, to.centre().1 - from.centre().1);
        let placed = boxes.iter().copied().filter(|&to| {
            let (x, y) = offset(to);
            alike(to, middle) && fits(x, right, middle.width) && fits(y, down, middle.height)
        });
        placed.min_by_key(|&to| offset(to).0.abs() + offset(to).1.abs())
    };
    let row = |centre| Some([neighbour(centre, (-1, 0))?, centre, neighbour(centre, (1, 0))?]);
    let rows = [row(neighbour(middle, (0, -1))?)?, row(middle)?, row(neighbour(middle, (0, 1))?)?];
    Some(Grid::of_cells(array::from_fn(|cell| rows[cell / 3][cell % 3])))
}

/// The grid of four lines that enclose this box.
fn between_lines(picture: &Picture, middle: Rect, tolerance: u8) -> Option<Grid> {
    let differ = |a, b| contrast(picture.at(a), picture.at(b)) > tolerance;
    let (left, top, right, bottom) = (middle.x, middle.y, middle.right() - 1, middle.bottom() - 1);
    let walk = |(x, y): Point, (dx, dy): Point, steps: i32| (x + dx * steps, y + dy * steps);

    // A line ends where the next cell's long even stretch begins.
    let thickness = |from: Point, way: Point, size: i32| {
        let is_even = |start| {
            (start..start + size / 2).all(|n| !differ(walk(from, way, n), walk(from, way, n + 1)))
        };
        (1..size / 2).find(|&thickness| is_even(thickness + 1))
    };
    let gap_x = thickness((right, top + middle.height / 8), (1, 0), middle.width)?;
    let gap_y = thickness((left + middle.width / 8, bottom), (0, 1), middle.height)?;

    // How far a side of the box runs on past a corner, beyond the line that crosses it there.
    let arm = |corner: Point, way: Point, outwards: Point| {
        let (crossing, own) = if way.0 == 0 { (gap_y, gap_x) } else { (gap_x, gap_y) };
        let on_line = |&n: &i32| {
            let beside = walk(corner, way, crossing + n);
            picture.bounds.contains(beside) && differ(beside, walk(beside, outwards, (own + 1) / 2))
        };
        // The first pixels may be a blurred edge of the crossing line.
        (3..).take_while(on_line).last().unwrap_or(0)
    };
    let up = arm((left, top), (0, -1), (-1, 0)).min(arm((right, top), (0, -1), (1, 0)));
    let down = arm((left, bottom), (0, 1), (-1, 0)).min(arm((right, bottom), (0, 1), (1, 0)));
    let back = arm((left, top), (-1, 0), (0, -1)).min(arm((left, bottom), (-1, 0), (0, 1)));
    let on = arm((right, top), (1, 0), (0, -1)).min(arm((right, bottom), (1, 0), (0, 1)));
    if up.min(down) < middle.height / 2 || back.min(on) < middle.width / 2 {
        return None;
    }

    // Lines may run on to the window's edge, far past the last cell.
    let spans = |start: i32, size: i32, gap: i32, arms: [i32; 2]| {
        let [before, after] = arms.map(|arm| if arm * 10 < size * 14 { arm } else { size });
        [(start - gap - before, before), (start, size), (start + size + gap, after)]
    };
    let columns = spans(left, middle.width, gap_x, [back, on]);
    let rows = spans(top, middle.height, gap_y, [up, down]);
    let cells = array::from_fn(|cell| {
        let ((x, width), (y, height)) = (columns[cell % 3], rows[cell / 3]);
        Rect::new(x, y, width, height)
    });
    let bounds = Rect::around(&[
        (left - gap_x - back.max(middle.width), top - gap_y - up.max(middle.height)),
        (right + gap_x + on.max(middle.width), bottom + gap_y + down.max(middle.height)),
    ]);
    Some(Grid { cells, bounds })
}

/// The grid of four lines that lean or bend.
fn between_uneven_lines(picture: &Picture, boxes: &[Rect], tolerance: u8) -> Option<Grid> {
    boxes.iter().take(8).find_map(|&middle| {
        let (background, Rect { width, height, .. }) = (picture.at(middle.centre()), middle);
        let is_ink = |point| contrast(picture.at(point), background) > tolerance;
        let cell = |index: usize| {
            middle.moved(((index as i32 % 3 - 1) * width, (index as i32 / 3 - 1) * height))
        };
        let cells: [Rect; 9] = array::from_fn(cell);
        let bounds = cells[0].union(cells[8]);
        // From the middle of each cell to that of the next, there is one thin line to cross.
        let crosses_a_line = |(a, b): (usize, usize)| {
            let ink: Vec<Point> = Rect::around(&[cells[a].centre(), cells[b].centre()])
                .points()
                .filter(|&at| is_ink(at))
                .collect();
            let ink = Rect::around(&ink);
            (1..width.min(height) / 4).contains(&ink.width.max(ink.height))
        };
        let pairs = (0..9).filter(|cell| cell % 3 < 2).map(|cell| (cell, cell + 1));
        let is_grid = alike(middle, Rect { width: height, height: width, ..middle })
            && cells.iter().all(|cell| picture.bounds.contains(cell.centre()))
            && pairs.chain((0..6).map(|cell| (cell, cell + 3))).all(crosses_a_line);
        let is_alone = boxes.iter().filter(|&&other| alike(other, middle)).count() <= 9;
        (is_grid && is_alone).then_some(Grid { cells, bounds })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::driver::window::drawn::{BLACK, Drawing, WHITE};

    fn buttons(columns: i32, rows: i32) -> Drawing {
        let mut drawing = Drawing::new([20, 20, 30]);
        for (column, row) in Rect::new(0, 0, columns, rows).points() {
            drawing.fill(Rect::new(90 + column * 50, 20 + row * 40, 44, 34), [40, 40, 50]);
        }
        drawing
    }

    #[test]
    fn finds_open_lines_off_centre() {
        let grid = find_grid(&Drawing::new(WHITE).hash((20, 50), BLACK).picture()).unwrap();
        assert_eq!(grid.cells[0], Rect::new(20, 50, 60, 60));
        assert_eq!(grid.cells[8], Rect::new(144, 174, 60, 60));
    }

    #[test]
    fn finds_dark_buttons_beside_a_larger_panel() {
        let grid = find_grid(&buttons(3, 3).fill(Rect::new(5, 5, 70, 200), WHITE).picture());
        assert_eq!(grid.unwrap().cells[5], Rect::new(190, 60, 44, 34));
    }

    #[test]
    fn a_fourth_row_of_buttons_is_not_part_of_the_board() {
        assert_eq!(find_grid(&buttons(3, 4).picture()).unwrap().cells[0].y, 20);
    }

    #[test]
    fn a_lone_control_of_any_size_is_no_grid() {
        for side in 0..40 {
            assert_eq!(grid_of(&[Rect::new(40, 40, side, side)]), None, "{side}");
        }
    }

    #[test]
    fn other_sizes_and_a_lone_box_are_no_grid() {
        for (columns, rows) in [(4, 4), (3, 2), (1, 1)] {
            assert!(find_grid(&buttons(columns, rows).picture()).is_none(), "{columns}x{rows}");
        }
    }
}
