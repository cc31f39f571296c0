//! Grade C: one button, at a place that the program chooses.

use eframe::egui::{Button, Color32, Pos2, Rect, Ui, Vec2, ViewportBuilder, pos2, vec2};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([640.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let game = Game { runners: vec![Runner::new()] };
    eframe::run_native("Catch Me If You Can", options, Box::new(|_| Ok(Box::new(game))))
}

const START: Pos2 = pos2(10.0, 10.0);
const SIZE: Vec2 = vec2(54.0, 23.0);

/// A button that runs away.
struct Runner {
    corner: Pos2,
}

impl Runner {
    fn new() -> Self {
        Self { corner: START }
    }

    fn show(&mut self, ui: &mut Ui, number: usize) {
        ui.place(Rect::from_min_size(self.corner, SIZE), Button::new(number.to_string()));
    }
}

struct Game {
    runners: Vec<Runner>,
}

impl eframe::App for Game {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        ui.painter().rect_filled(ui.max_rect(), 0.0, Color32::WHITE);
        for (index, runner) in self.runners.iter_mut().enumerate() {
            runner.show(ui, index + 1);
        }
    }
}
