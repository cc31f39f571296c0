//! Reading a whole board, from one picture to the next.

use std::array;
use std::sync::Arc;

use super::cell::{self, Content, Patch, Reading};
use super::grid::Grid;
use crate::driver::window::Picture;

/// What a window showed at one moment.
#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) picture: Arc<Picture>,
    pub(crate) grid: Grid,
    /// `false` once something else, such as the winner's name, has taken the grid's place.
    pub(crate) has_grid: bool,
    pub(crate) cells: [Reading; 9],
}

impl Board {
    pub(crate) fn content(&self, cell: usize) -> Content {
        self.cells[cell].content
    }

    pub(crate) fn has_mark(&self, cell: usize) -> bool {
        matches!(self.content(cell), Content::Mark(_))
    }
}

/// Remembers the empty board, and the last one read.
#[derive(Clone)]
pub(crate) struct Reader {
    pub(crate) empty: Board,
    pub(crate) last: Board,
}

impl Reader {
    pub(crate) fn new(picture: Arc<Picture>, grid: Grid) -> Self {
        let patches = grid.cells.map(|area| Patch { picture: &picture, area });
        let cells = patches.map(|patch| cell::read(patch, patch));
        let empty = Board { picture, grid, has_grid: true, cells };
        Self { last: empty.clone(), empty }
    }

    /// If one cell holds a mark already, as when a computer has opened, works out the empty board.
    pub(crate) fn after_any_opening_move(self) -> Self {
        let Board { picture, grid, .. } = &self.empty;
        let neighbour = |cell: usize| grid.cells[(cell + 1) % 9];
        let patch = |area| Patch { picture, area };
        let content = |cell| cell::read(patch(neighbour(cell)), patch(grid.cells[cell])).content;
        let is_marked = |&cell: &usize| matches!(content(cell), Content::Mark(_));
        let [cell] = Vec::from_iter((0..9).filter(is_marked))[..] else { return self };
        let empty = picture.with_copy(neighbour(cell), grid.cells[cell]);
        let mut reader = Self::new(Arc::new(empty), *grid);
        reader.read(Arc::clone(picture), Some(*grid));
        reader
    }

    /// `grid` is where the cells are now, if that is known.
    pub(crate) fn read(&mut self, picture: Arc<Picture>, grid: Option<Grid>) {
        let (empty, last) = (&self.empty, &self.last);
        if picture == last.picture {
            return;
        }
        let grid =
            grid.or_else(|| empty.grid.follow(&empty.picture, &picture)).unwrap_or(last.grid);
        let cells = array::from_fn(|cell| {
            let is_same = |point| picture.at(point) == last.picture.at(point);
            if grid.cells[cell] == last.grid.cells[cell]
                && grid.whole_cell(cell).points().all(is_same)
            {
                return last.cells[cell].clone();
            }
            let read = |before, area| {
                cell::read(
                    Patch { picture: &empty.picture, area: before },
                    Patch { picture: &picture, area },
                )
            };
            let reading = read(empty.grid.cells[cell], grid.cells[cell]);
            // A mark may stand out past the ends of short lines.
            let whole = (reading.content == Content::Unclear)
                .then(|| read(empty.grid.whole_cell(cell), grid.whole_cell(cell)));
            whole.filter(|whole| matches!(whole.content, Content::Mark(_))).unwrap_or(reading)
        });
        // A grid that never had lines cannot be seen to lose them.
        let has_grid = grid.shows_in(&picture) || !empty.grid.shows_in(&empty.picture);
        self.last = Board { has_grid, picture, grid, cells };
    }
}
