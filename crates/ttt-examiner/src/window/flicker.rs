//! Watching every frame of a move, for pixels that change and change back.

use std::sync::{Arc, Mutex, PoisonError};

use ttt_core::Cell;

use super::host::Host;
use super::opening::OpenBoard;
use super::sight::{Board, Picture, Point, contrast};

/// Smaller changes cannot be seen in so short a time.
const VISIBLE: u8 = 32;
/// As the focus moves, the buttons that it leaves and reaches are redrawn, and that is no fault.
const FEWEST_CELLS: usize = 3;

/// A move that made the board flicker.
pub(super) struct Flicker {
    pub(super) moves: Vec<usize>,
    pub(super) erased: Arc<Picture>,
    pub(super) finished: Arc<Picture>,
}

/// Sees every frame that the program draws, until it is dropped.
pub(super) struct Watch<'a> {
    host: &'a dyn Host,
    frames: Arc<Mutex<Frames>>,
}

struct Frames {
    before: Board,
    pixels: Vec<Pixel>,
    last: Arc<Picture>,
    /// The frame that differed most, and in how many pixels.
    worst: (usize, Arc<Picture>),
}

struct Pixel {
    at: Point,
    cell: usize,
    has_left: bool,
    has_returned: bool,
}

impl<'a> Watch<'a> {
    /// `moves` ends with the one about to be made.
    pub(super) fn start(open: &OpenBoard<'a>, moves: &[Cell]) -> Self {
        let before = open.reader.last.clone();
        let zones = before.grid.cells.map(|cell| cell.grown(before.grid.gap() + 2));
        // The cell clicked before this one loses its hover and its focus.
        let is_spared =
            |at| moves.iter().rev().take(2).any(|cell| zones[cell.index()].contains(at));
        let pixel = |at| {
            let cell = zones.iter().position(|zone| zone.contains(at))?;
            Some(Pixel { at, cell, has_left: false, has_returned: false })
        };
        let pixels = before
            .grid
            .bounds
            .grown(2)
            .points()
            .filter(|&at| !is_spared(at))
            .filter_map(pixel)
            .collect();
        let (last, worst) = (Arc::clone(&before.picture), (0, Arc::clone(&before.picture)));
        let frames = Arc::new(Mutex::new(Frames { before, pixels, last, worst }));

        let (host, seen) = (open.launch.context.host, Arc::clone(&frames));
        let see = move |frame| seen.lock().unwrap_or_else(PoisonError::into_inner).see(frame);
        host.observe(Some((open.window, Box::new(see))));
        Self { host, frames }
    }

    pub(super) fn finish(self, after: &Board, moves: Vec<usize>) -> Option<Flicker> {
        let frames = self.frames.lock().unwrap_or_else(PoisonError::into_inner);
        let mut returned = [0; 9];
        for pixel in frames.pixels.iter().filter(|pixel| pixel.has_returned) {
            returned[pixel.cell] += 1;
        }
        // When a layout changes, pixels come and go by chance.
        let has_moved = after.grid != frames.before.grid
            || after.picture.bounds != frames.before.picture.bounds;
        let flickered =
            !has_moved && returned.iter().filter(|&&pixels| pixels >= 8).count() >= FEWEST_CELLS;
        flickered.then(|| Flicker {
            moves,
            erased: Arc::clone(&frames.worst.1),
            finished: Arc::clone(&after.picture),
        })
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.host.observe(None);
    }
}

impl Frames {
    fn see(&mut self, frame: Arc<Picture>) {
        if frame == self.last {
            return;
        }
        let mut changed = 0;
        for pixel in &mut self.pixels {
            let change = contrast(frame.at(pixel.at), self.before.picture.at(pixel.at));
            changed += usize::from(change > VISIBLE);
            pixel.has_left |= change > VISIBLE;
            pixel.has_returned |= pixel.has_left && change == 0;
        }
        if changed > self.worst.0 {
            self.worst = (changed, Arc::clone(&frame));
        }
        self.last = frame;
    }
}
