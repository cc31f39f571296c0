//! The classic round: five buttons against the clock, or buttons without end.

use std::time::Duration;

use ttt_core::catch::{Button, Catch, Point};

use super::round::Round;
use crate::event::{Ending, Event};
use crate::game::Measure;
use crate::json::millis;
use crate::message::Message;
use crate::view::{ArenaButton, Caption};

impl Round for Catch {
    fn buttons(&self) -> Vec<ArenaButton> {
        let button = |(index, button): (usize, &Button)| ArenaButton {
            area: button.area(),
            number: index + 1,
            wanted: self.wanted() == Some(index),
        };
        Catch::buttons(self).iter().enumerate().map(button).collect()
    }

    fn landed(&self) -> Point {
        Catch::landed(self)
    }

    fn ending(&self) -> Option<Ending> {
        self.is_over().then_some(Ending::Finished)
    }

    fn point(&mut self, at: Option<Point>, now: Duration) {
        Catch::point(self, at, now);
    }

    fn press(&mut self, at: Point, by_touch: bool, now: Duration) -> Vec<Event> {
        if by_touch {
            self.touch(at, now)
        } else {
            Catch::press(self, at, now)
        }
        Vec::new()
    }

    fn advance(&mut self, now: Duration) {
        Catch::advance(self, now);
    }

    fn deadline(&self) -> Option<Duration> {
        Catch::deadline(self)
    }

    fn clock(&self, now: Duration) -> Option<Duration> {
        self.has_started().then(|| Catch::clock(self, now))
    }

    fn result(&self) -> Option<(String, Measure)> {
        let (ms, tie_break) = (millis(self.clock(Duration::MAX)), ("misses", self.misses()));
        self.target().map(|_| (millis(self.dodge()).to_string(), Measure::Time { ms, tie_break }))
    }

    fn caption(&self, now: Duration) -> Caption<Message> {
        let (count, misses, time) = (self.progress(), self.misses(), self.clock(now));
        let status = match self.wanted().map(|index| index + 1) {
            Some(number) => {
                Message::CatchButton { number, left: number * Catch::CATCHES_PER_BUTTON - count }
            }
            None => Message::AllCaught(time),
        };
        let caught = Message::Caught { count, target: self.target() };
        let facts = vec![caught, Message::Time(time), Message::Misses(misses)];
        Caption { facts, ..Caption::new(status) }
    }
}
