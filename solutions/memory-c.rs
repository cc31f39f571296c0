//! Grade C: covered cards, each of which shows its face when it is pressed.

use eframe::egui::{Button, CentralPanel, Grid, RichText, Ui, ViewportBuilder, vec2};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([440.0, 440.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Memory", options, Box::new(|_| Ok(Box::new(Game::new()))))
}

const FACES: &str = "ABCDEFGH";
const COLUMNS: usize = 4;

struct Card {
    face: char,
    is_up: bool,
}

struct Game {
    cards: Vec<Card>,
}

impl Game {
    fn new() -> Self {
        let twice = FACES.chars().chain(FACES.chars());
        let cards = twice.map(|face| Card { face, is_up: false }).collect();
        Self { cards }
    }

    /// Every card's button calls this, with its own number.
    fn turn(&mut self, card: usize) {
        self.cards[card].is_up = true;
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
    }
}
