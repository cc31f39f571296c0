//! A window for a program that is only simulated, and so takes no time.

use std::sync::Arc;
use std::time::Duration;

use ttt_core::Rng;

use super::drawn::{Drawing, WHITE};
use super::{Action, Document, End, Host, Instance, Item, Picture, Point, Window, Windows};
use crate::driver::Stop;

/// What a simulated program does.
pub(crate) trait Program: 'static {
    fn point(&mut self, _: Option<Point>) {}
    fn click(&mut self, at: Point);
    fn key(&mut self, _: char) {}
    /// Lets ten milliseconds pass.
    fn tick(&mut self);
    fn items(&self) -> Vec<Item>;
    fn draw(&self, drawing: &mut Drawing);
    fn title(&self) -> String {
        String::new()
    }
}

/// Some words that change a program from a correct one, and what starts it. With the word `painted`,
/// its window has no document.
pub(crate) struct Simulated<P>(pub(crate) &'static str, pub(crate) fn(&'static str, Rng) -> P);

struct Run<P> {
    program: P,
    is_painted: bool,
    pointer: Option<Point>,
}

impl<P: Program> Host for Simulated<P> {
    fn start(&self, seed: u32) -> Result<Box<dyn Instance + '_>, Stop> {
        let program = self.1(self.0, Rng::new(seed.into()));
        Ok(Box::new(Run { program, is_painted: self.0.contains("painted"), pointer: None }))
    }

    fn width(&self) -> usize {
        2
    }
}

impl<P: Program> Instance for Run<P> {
    fn wait(&mut self, time: Duration) -> Result<(), Stop> {
        (0..time.as_millis() / 10).for_each(|_| self.program.tick());
        Ok(())
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::PointAt(_, point) => self.pointer = Some(point),
            Action::Park => self.pointer = None,
            Action::Release => self.pointer.into_iter().for_each(|at| self.program.click(at)),
            Action::Type(key) => self.program.key(key),
            _ => {}
        }
        self.program.point(self.pointer);
    }

    fn windows(&mut self) -> Result<Windows, Stop> {
        let (title, items) = (self.program.title(), self.program.items());
        let document = Document { title, bounds: Drawing::BOUNDS, is_modal: false, items };
        Ok(Windows(vec![(1, (!self.is_painted).then_some(document))]))
    }

    fn picture(&mut self, _: Window) -> Option<Arc<Picture>> {
        let mut drawing = Drawing::new(WHITE);
        self.program.draw(&mut drawing);
        Some(Arc::new(drawing.picture()))
    }

    fn title(&mut self, _: Window) -> String {
        self.program.title()
    }

    fn end(&mut self) -> Option<End> {
        None
    }

    fn output(&self) -> String {
        String::new()
    }
}
