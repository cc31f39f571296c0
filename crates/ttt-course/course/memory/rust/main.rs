//! Memory in a window. README.md says what it must do, and the steps below where to begin.

use eframe::egui::{Button, CentralPanel, Grid, RichText, Ui, ViewportBuilder, vec2};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([440.0, 440.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Memory", options, Box::new(|_| Ok(Box::new(Game {}))))
}

/// What must be remembered from one frame to the next.
struct Game {
    // Step 1: keep the sixteen cards here. Each has one of the letters A to H, and is up or not.
}

impl Game {
    fn show_cards(&mut self, ui: &mut Ui) {
        Grid::new("cards").spacing([8.0, 8.0]).show(ui, |ui| {
            // Step 2: add a button for each card in a loop, and call `ui.end_row()` after every fourth.
            let button = Button::new(RichText::new("").size(48.0));
            if ui.add(button.min_size(vec2(100.0, 100.0))).clicked() {
                // Step 3: turn this card up, and let a card that is up have its face as its text.
                println!("A card was pressed.");
            }
        });
    }
}

impl eframe::App for Game {
    // Egui calls this after every event, and it draws the whole window each time.
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        CentralPanel::default().show(ui, |ui| self.show_cards(ui));
    }
}
