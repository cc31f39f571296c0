//! A round of Catch, of any kind.

use std::time::Duration;

use ttt_core::Cell;
use ttt_core::catch::Point;
use ttt_words::{Phrase, say};

use super::round::Round;
use crate::caption::{Caption, Names};
use crate::event::Event;
use crate::game::{Game, Pointer, Progress, Score};
use crate::scene::{Arena, Scene, Trace};

#[derive(Debug)]
pub(super) struct CatchGame {
    pub(super) round: Box<dyn Round>,
    pub(super) trace: Option<Trace>,
    pub(super) tells_misses: bool,
    pub(super) shows_trace: bool,
}

impl Game for CatchGame {
    fn progress(&self, now: Duration) -> Progress {
        self.round.progress(now)
    }

    fn choose(&mut self, _: Cell, _: Duration) -> Result<Vec<Event>, Phrase> {
        Err(say!("not-available"))
    }

    fn scene(&self) -> Scene {
        Scene::Arena(Arena {
            buttons: self.round.buttons(),
            trace: self.trace.filter(|_| self.shows_trace),
        })
    }

    fn describe(&self, caption: &mut Caption<Phrase>, _: &Names, now: Duration) {
        // The exercise spells this title out, so it is the same in every language.
        caption.title = self.round.landed().map(|Point { x, y }| format!("X: {x} Y: {y}").into());
        self.round.describe(caption, now);
    }

    fn advance(&mut self, now: Duration) -> Vec<Event> {
        let before = self.round.buttons();
        self.round.advance(now);
        let left = self.round.left_since(&before);
        self.trace = left.last().copied().map(Trace::Escaped).or(self.trace);
        left.into_iter().map(Event::Escaped).collect()
    }

    fn point(&mut self, pointer: Pointer, now: Duration) -> Vec<Event> {
        let before = self.round.buttons();
        let more = self.round.follow(pointer, now);
        let (Pointer::Press(at) | Pointer::Touch(at)) = pointer else { return Vec::new() };
        let caught = self.round.left_since(&before).first().copied();
        self.trace = caught.map(Trace::Caught).or(self.trace);
        let first = caught.map(Event::Caught).or(self.tells_misses.then_some(Event::Missed(at)));
        first.into_iter().chain(more).collect()
    }

    fn score(&self) -> Option<Score> {
        self.round.score()
    }
}
