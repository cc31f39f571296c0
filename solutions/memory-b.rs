//! Grade B: a pair stays up, and a mismatch is covered again.

use std::time::{Duration, Instant};

use eframe::egui::{Button, CentralPanel, Grid, RichText, Ui, ViewportBuilder, vec2};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([440.0, 440.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Memory", options, Box::new(|_| Ok(Box::new(Game::new()))))
}

const FACES: &str = "ABCDEFGH";
const COLUMNS: usize = 4;
/// How long two cards that differ stay up.
const PEEK: Duration = Duration::from_secs(1);

struct Card {
    face: char,
    is_up: bool,
}

struct Game {
    cards: Vec<Card>,
    /// The cards that have been turned in this turn.
    turned: Vec<usize>,
    /// When to cover them, once they are two that differ.
    cover_at: Option<Instant>,
}

impl Game {
    fn new() -> Self {
        let twice = FACES.chars().chain(FACES.chars());
        let cards = twice.map(|face| Card { face, is_up: false }).collect();
        Self { cards, turned: Vec::new(), cover_at: None }
    }

    /// Every card's button calls this, with its own number.
    fn turn(&mut self, card: usize) {
        self.cards[card].is_up = true;
        self.turned.push(card);
        if let [first, second] = self.turned[..] {
            if self.cards[first].face == self.cards[second].face {
                self.turned.clear();
            } else {
                self.cover_at = Some(Instant::now() + PEEK);
            }
        }
    }

    /// Egui has no timers, so each frame looks at the clock, and asks for another frame in time.
    fn cover_when_due(&mut self, ui: &Ui) {
        let Some(due) = self.cover_at else { return };
        if Instant::now() < due {
            return ui.request_repaint_after(due - Instant::now());
        }
        for card in self.turned.drain(..) {
            self.cards[card].is_up = false;
        }
        self.cover_at = None;
        ui.request_repaint();
    }

    fn show_cards(&mut self, ui: &mut Ui) {
        Grid::new("cards").spacing([8.0, 8.0]).show(ui, |ui| {
            for number in 0..self.cards.len() {
                let card = &self.cards[number];
                let face = if card.is_up { card.face.to_string() } else { String::new() };
                let button = Button::new(RichText::new(face).size(48.0));
                if ui.add(button.min_size(vec2(100.0, 100.0))).clicked() {
                    self.turn(number);
                }
                if (number + 1).is_multiple_of(COLUMNS) {
                    ui.end_row();
                }
            }
        });
    }
}

impl eframe::App for Game {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        CentralPanel::default().show(ui, |ui| self.show_cards(ui));
        self.cover_when_due(ui);
    }
}
