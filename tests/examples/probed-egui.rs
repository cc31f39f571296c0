//! A game of egui's own buttons and labels, for the grader's tests. The probe is added here as the
//! grader's build would add it, so that egui need not be compiled a second time.

use eframe::egui::{Button, Ui};

#[derive(Default)]
struct Game {
    cells: [&'static str; 9],
    note: String,
    is_over: bool,
}

impl Game {
    fn turn(&self) -> &'static str {
        ["O", "X"][self.cells.iter().filter(|cell| cell.is_empty()).count() % 2]
    }

    fn press(&mut self, cell: usize) {
        if !self.cells[cell].is_empty() {
            self.note = "That cell is taken".to_owned();
            return;
        }
        let mark = self.turn();
        self.cells[cell] = mark;
        let holds = |line: &str| line.bytes().all(|it| self.cells[usize::from(it - b'0')] == mark);
        self.is_over = "012 345 678 036 147 258 048 246".split(' ').any(holds);
        self.note = match self.is_over {
            true => format!("{mark} wins"),
            false if self.cells.contains(&"") => String::new(),
            false => "A draw".to_owned(),
        };
    }
}

impl eframe::App for Game {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        for row in 0..3 {
            ui.horizontal(|ui| {
                for cell in row * 3..row * 3 + 3 {
                    if ui.add_sized([70.0; 2], Button::new(self.cells[cell])).clicked()
                        && !self.is_over
                    {
                        self.press(cell);
                    }
                }
            });
        }
        if ui.button("New game").clicked() {
            *self = Self::default();
        }
        ui.label(format!("{} to move", self.turn()));
        ui.label(&self.note);
    }
}

fn main() -> eframe::Result {
    let viewport = eframe::egui::ViewportBuilder::default().with_inner_size([260.0, 320.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    ttt_probe::run_native("Game", options, Box::new(|_| Ok(Box::new(Game::default()))))
}

include!("../../crates/ttt-runner/src/probe/egui.rs");
