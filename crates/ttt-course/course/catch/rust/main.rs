//! Catch Me If You Can. README.md says what it must do, and the steps below where to begin.

use eframe::egui::{Color32, Ui, ViewportBuilder};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([640.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Catch Me If You Can", options, Box::new(|_| Ok(Box::new(Game {}))))
}

/// What must be remembered from one frame to the next.
struct Game {
    // Step 1: keep the button's corner here.
}

impl eframe::App for Game {
    // Egui calls this after every event, and it draws the whole window each time.
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        ui.painter().rect_filled(ui.max_rect(), 0.0, Color32::WHITE);

        // Step 2: show a `Button` at that corner, with `ui.place`.

        // Step 3: once the pointer is on it, note when it is to jump, and move it when that time has come.
    }
}
