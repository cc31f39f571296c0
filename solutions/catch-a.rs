//! Grade A: three catches of the newest button add another.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use eframe::egui::{Button, Color32, Pos2, Rect, Ui, Vec2, ViewportBuilder, pos2, vec2};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([640.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let game = Game { runners: vec![Runner::new()] };
    eframe::run_native("Catch Me If You Can", options, Box::new(|_| Ok(Box::new(game))))
}

const START: Pos2 = pos2(10.0, 10.0);
const SIZE: Vec2 = vec2(54.0, 23.0);
/// How long a button waits after the pointer has entered it.
const DODGE: Duration = Duration::from_millis(150);
const CATCHES_FOR_ANOTHER: usize = 3;

/// A button that runs away.
struct Runner {
    corner: Pos2,
    /// When it will jump, once the pointer has entered it.
    jumps_at: Option<Instant>,
    catches: usize,
}

impl Runner {
    fn new() -> Self {
        Self { corner: START, jumps_at: None, catches: 0 }
    }

    fn show(&mut self, ui: &mut Ui, number: usize) {
        let rect = Rect::from_min_size(self.corner, SIZE);
        let button = ui.place(rect, Button::new(number.to_string()));
        // The button's own `hovered` tells of where it was in the last frame, even after a jump.
        let is_under_pointer = ui.rect_contains_pointer(rect);
        if is_under_pointer && self.jumps_at.is_none() {
            self.jumps_at = Some(Instant::now() + DODGE);
        }
        if button.clicked() {
            self.catches += 1;
            self.jump(ui);
        }
        // Egui has no timers, so each frame looks at the clock, and asks for another frame in time.
        match self.jumps_at {
            Some(due) if Instant::now() >= due => self.jump(ui),
            Some(due) => ui.request_repaint_after(due - Instant::now()),
            None => {}
        }
    }

    fn jump(&mut self, ui: &Ui) {
        // The corner must leave room for the rest of the button.
        let room = ui.max_rect().size() - SIZE;
        self.corner = pos2(random_up_to(room.x), random_up_to(room.y));
        self.jumps_at = None;
        ui.request_repaint();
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
        if self.runners.last().is_some_and(|newest| newest.catches >= CATCHES_FOR_ANOTHER) {
            self.runners.push(Runner::new());
        }
    }
}

/// The standard library has no random numbers, but each of its hashers starts from a random key.
fn random_up_to(limit: f32) -> f32 {
    (RandomState::new().hash_one(()) % (limit as u64 + 1)) as f32
}
