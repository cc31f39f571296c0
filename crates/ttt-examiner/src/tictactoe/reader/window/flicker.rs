//! Watching every frame of a move, for pixels that change and change back.

use std::sync::Arc;

use parking_lot::Mutex;

use super::sight::Board;
use crate::driver::window::{Observer, Picture, Point, contrast};

/// Smaller changes cannot be seen in so short a time.
const VISIBLE: u8 = 32;
/// As the focus moves, the buttons that it leaves and reaches are redrawn, and that is no fault.
const FEWEST_CELLS: usize = 3;

/// Sees the frames that are drawn during one move.
pub(super) struct Watch(Arc<Mutex<Frames>>);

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

impl Watch {
    /// `cells` has the cell that is about to be clicked, and the one before it.
    pub(super) fn start(before: Board, cells: [usize; 2]) -> (Self, Observer) {
        let zones = before.grid.cells.map(|cell| cell.grown(before.grid.gap() + 2));
        // The cell clicked before this one loses its hover and its focus.
        let is_spared = |at| cells.iter().any(|&cell| zones[cell].contains(at));
        let pixel = |at| {
            let cell = zones.iter().position(|zone| zone.contains(at))?;
            Some(Pixel { at, cell, has_left: false, has_returned: false })
        };
        let points = before.grid.bounds.grown(2).points().filter(|&at| !is_spared(at));
        let pixels = points.filter_map(pixel).collect();
        let (last, worst) = (Arc::clone(&before.picture), (0, Arc::clone(&before.picture)));
        let frames = Arc::new(Mutex::new(Frames { before, pixels, last, worst }));

        let seen = Arc::clone(&frames);
        let see = move |frame| seen.lock().see(frame);
        (Self(frames), Box::new(see))
    }

    /// The frame in which most was erased, if the board has flickered.
    pub(super) fn finish(self, after: &Board) -> Option<Arc<Picture>> {
        let frames = self.0.lock();
        let mut returned = [0; 9];
        for pixel in frames.pixels.iter().filter(|pixel| pixel.has_returned) {
            returned[pixel.cell] += 1;
        }
        // When a layout changes, pixels come and go by chance.
        let has_moved = after.grid != frames.before.grid
            || after.picture.bounds != frames.before.picture.bounds;
        let flickered =
            !has_moved && returned.iter().filter(|&&pixels| pixels >= 8).count() >= FEWEST_CELLS;
        flickered.then(|| Arc::clone(&frames.worst.1))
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
