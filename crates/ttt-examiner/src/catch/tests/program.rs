//! A simulated game of Catch.

use ttt_core::Rng;

use crate::driver::window::drawn::Drawing;
use crate::driver::window::simulated::Program;
use crate::driver::window::{Item, Kind, Point, Rect};

const START: Rect = Rect { x: 10, y: 10, width: 40, height: 20 };

pub(super) struct Catch {
    switches: &'static str,
    chance: Rng,
    /// Each button's place, and the ticks until it jumps.
    buttons: Vec<(Rect, Option<u32>)>,
    pointer: Option<Point>,
    catches: usize,
    jumps: usize,
    title: String,
}

impl Catch {
    pub(super) fn new(switches: &'static str, chance: Rng) -> Self {
        let timer = switches.contains("restless").then_some(50);
        let mut buttons = vec![(START, timer), (START.moved((100, 0)), None)];
        buttons.truncate(
            usize::from(!switches.contains("bare")) + usize::from(switches.contains("two")),
        );
        Self {
            switches,
            chance,
            buttons,
            pointer: None,
            catches: 0,
            jumps: 0,
            title: String::new(),
        }
    }

    fn on(&self, switch: &str) -> bool {
        self.switches.split(' ').any(|it| it == switch)
    }

    fn jump(&mut self, button: usize) {
        let (overhang, old) = (if self.on("overhangs") { 25 } else { 0 }, self.buttons[button].0);
        let (x, y) = (self.chance.below(261) as i32, self.chance.below(281 + overhang) as i32);
        let (x, y) = if self.on("to-and-fro") { (250 - old.x, 100) } else { (x, y) };
        self.jumps += 1;
        let is_short = self.on("short-first") && self.jumps == 1
            || self.on("short-second") && old == START && button == 1;
        let (x, y) = if is_short { (old.x + 2, old.y + 1) } else { (x, y) };
        let timer = (self.on("repeats") || self.on("restless")).then_some(50);
        self.buttons[button] = (Rect { x, y, ..START }, timer);
        let (x, y) = if self.on("stale-title") { (old.x, old.y) } else { (x, y) };
        let scale = if self.on("own-units") { 0.5 } else { 1.0 };
        self.title = format!(
            "Catches {}, X: {} Y: {}",
            self.catches,
            f64::from(x) * scale,
            f64::from(y) * scale
        );
    }

    fn catch(&mut self, button: usize) {
        self.catches += 1;
        self.jump(button);
        if self.catches.is_multiple_of(3) && !self.on("never-adds") {
            self.buttons.push((START, None));
        }
    }
}

impl Program for Catch {
    fn point(&mut self, pointer: Option<Point>) {
        let (reach, before) = (if self.on("wary") { 30 } else { 0 }, self.pointer);
        self.pointer = pointer;
        for button in 0..self.buttons.len() {
            let is_on = |at: Option<Point>| {
                at.is_some_and(|at| self.buttons[button].0.grown(reach).contains(at))
            };
            let dodges = !self.on("still") && (button == 0 || !self.on("second-is-still"));
            match is_on(pointer) && !is_on(before) && dodges {
                true if self.on("at-once") => self.jump(button),
                true => _ = self.buttons[button].1.get_or_insert(14),
                false => {}
            }
        }
    }

    fn click(&mut self, at: Point) {
        if let Some(button) = self.buttons.iter().rposition(|(place, _)| place.contains(at)) {
            self.catch(button);
        }
    }

    fn key(&mut self, key: char) {
        if key == ' ' && self.on("space")
            || key == '\n' && self.on("enter-once-clicked") && self.catches > 0
        {
            self.catch(0);
        }
    }

    fn tick(&mut self) {
        for button in 0..self.buttons.len() {
            match self.buttons[button].1 {
                Some(0) => self.jump(button),
                ticks => self.buttons[button].1 = ticks.map(|ticks| ticks - 1),
            }
        }
    }

    fn items(&self) -> Vec<Item> {
        let kind = if self.on("label") { Kind::Plain } else { Kind::Button };
        let item = |(&(place, _), id): (_, u32)| Item {
            kind,
            id: id.to_string(),
            place,
            ..Item::default()
        };
        self.buttons.iter().zip(0..).map(item).collect()
    }

    fn draw(&self, drawing: &mut Drawing) {
        for &(place, _) in &self.buttons {
            drawing.fill(place, [90, 90, 200]);
        }
    }

    fn title(&self) -> String {
        self.title.clone()
    }
}
