//! Short animations that stop when they are done.

use egui::{Ui, emath::easing};

/// Remembers what each cell held before it last changed, and when that was.
pub(crate) struct Motion<T> {
    cells: Vec<Change<T>>,
}

struct Change<T> {
    from: T,
    to: T,
    at: f64,
}

impl<T> Default for Motion<T> {
    fn default() -> Self {
        Self { cells: Vec::new() }
    }
}

impl<T: Copy + PartialEq> Motion<T> {
    /// For each cell: what it held before, and how far it has come since, from 0 to 1.
    /// Frames are asked for only while some cell is on its way.
    pub(crate) fn follow(
        &mut self,
        ui: &Ui,
        cells: &[T],
        seconds: f64,
        animated: bool,
    ) -> Vec<(T, f32)> {
        let now = ui.input(|input| input.time);
        if self.cells.len() != cells.len() || !animated {
            self.cells = cells.iter().map(|&to| Change { from: to, to, at: f64::MIN }).collect();
        }
        let step = |(change, &to): (&mut Change<T>, &T)| {
            if change.to != to {
                *change = Change { from: change.to, to, at: now };
            }
            let progress = ((now - change.at) / seconds).min(1.0) as f32;
            if progress < 1.0 {
                ui.request_repaint();
            }
            (change.from, easing::quadratic_out(progress))
        };
        self.cells.iter_mut().zip(cells).map(step).collect()
    }
}
