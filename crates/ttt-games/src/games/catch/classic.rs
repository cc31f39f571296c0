//! The classic round: five buttons against the clock, or buttons without end.

use std::time::Duration;

use ttt_core::catch::{Button, Catch, Point};
use ttt_words::{Phrase, say};

use super::round::Round;
use crate::caption::Caption;
use crate::event::Event;
use crate::game::{Measure, Outcome, Pointer, Progress, Score};
use crate::json::millis;
use crate::scene::ArenaButton;

impl Round for Catch {
    fn buttons(&self) -> Vec<ArenaButton> {
        let button = |(index, button): (usize, &Button)| ArenaButton {
            area: button.area(),
            number: index + 1,
            wanted: self.wanted() == Some(index),
        };
        Catch::buttons(self).iter().enumerate().map(button).collect()
    }

    fn landed(&self) -> Option<Point> {
        self.shows_position().then(|| Catch::landed(self))
    }

    fn progress(&self, now: Duration) -> Progress {
        Progress {
            outcome: self.is_over().then_some(Outcome::Finished),
            deadline: self.deadline(),
            clock: (self.has_started() && self.tier().is_none()).then(|| self.clock(now)),
            ..Progress::default()
        }
    }

    fn follow(&mut self, pointer: Pointer, now: Duration) -> Option<Event> {
        match pointer {
            Pointer::Move(at) => self.point(at, now),
            Pointer::Press(at) => self.press(at, now),
            Pointer::Touch(at) => self.touch(at, now),
        }
        None
    }

    fn advance(&mut self, now: Duration) {
        Catch::advance(self, now);
    }

    fn score(&self) -> Option<Score> {
        let (ms, tie_break) = (millis(self.clock(Duration::MAX)), ("misses", self.misses()));
        let category = millis(self.dodge()).to_string();
        self.target().map(|_| Score { category, measure: Measure::Time { ms, tie_break } })
    }

    fn describe(&self, caption: &mut Caption<Phrase>, now: Duration) {
        let (count, time) = (Catch::progress(self), self.clock(now));
        caption.headline = match self.wanted().map(|index| index + 1) {
            _ if !self.counts_catches() => say!("catch.title"),
            Some(number) => {
                say!(
                    "catch-button",
                    number = number,
                    left = number * Catch::CATCHES_PER_BUTTON - count
                )
            }
            None => {
                say!("all-caught", seconds = Phrase::decimal(&format!("{:.1}", time.as_secs_f64())))
            }
        };
        let caught = match self.target() {
            Some(target) => say!("caught-of", count = count, target = target),
            None => say!("caught", count = count),
        };
        let time = say!("time", time = ttt_text::clock(time));
        if self.tier().is_none() {
            caption.facts = vec![caught, time, say!("misses", count = self.misses())];
        }
    }
}
