//! Tic-tac-toe in a window. README.md says what it must do, and the steps below where to begin.

use eframe::egui::{Color32, Stroke, Ui, ViewportBuilder};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([540.0, 540.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    // Step 1: give the window its title.
    eframe::run_native("Untitled", options, Box::new(|_| Ok(Box::new(Game {}))))
}

/// What must be remembered from one frame to the next.
struct Game {
    // Step 3: keep the nine cells here.
}

impl eframe::App for Game {
    // Egui calls this after every event, and it draws the whole window each time.
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // Step 4: look for a press of the mouse, and mark the cell under it.

        let window = ui.max_rect();
        let painter = ui.painter();
        painter.rect_filled(window, 0.0, Color32::WHITE);

        // Step 2: replace this line with the four of the grid.
        let inner = window.shrink(window.size().min_elem() * 0.1);
        let pen = Stroke::new(4.0, Color32::BLACK);
        painter.line_segment([inner.left_center(), inner.right_center()], pen);
    }
}
