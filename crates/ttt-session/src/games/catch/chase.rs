//! A chase through levels, or the gentle one.

use std::time::Duration;

use ttt_core::catch::{Chase, Point};

use super::round::Round;
use crate::event::{Ending, Event};
use crate::game::Measure;
use crate::message::Message;
use crate::view::{ArenaButton, Caption};

impl Round for Chase {
    /// The button counts the catches of its level.
    fn buttons(&self) -> Vec<ArenaButton> {
        let button = ArenaButton { area: self.button(), number: self.catches() + 1, wanted: true };
        (!self.is_over()).then_some(button).into_iter().collect()
    }

    fn landed(&self) -> Point {
        self.button().corner
    }

    fn ending(&self) -> Option<Ending> {
        self.is_over().then_some(if self.is_won() { Ending::Finished } else { Ending::OutOfLives })
    }

    fn point(&mut self, at: Option<Point>, now: Duration) {
        Chase::point(self, at, now);
    }

    fn press(&mut self, at: Point, by_touch: bool, now: Duration) -> Vec<Event> {
        let level = self.level();
        if by_touch {
            self.touch(at, now)
        } else {
            Chase::press(self, at, now)
        }
        (self.level() > level).then_some(Event::NextLevel).into_iter().collect()
    }

    fn advance(&mut self, now: Duration) {
        Chase::advance(self, now);
    }

    fn deadline(&self) -> Option<Duration> {
        Chase::deadline(self)
    }

    fn clock(&self, _: Duration) -> Option<Duration> {
        None
    }

    fn result(&self) -> Option<(String, Measure)> {
        self.lives().map(|_| ("levels".to_owned(), Measure::Points(self.score())))
    }

    fn caption(&self, _: Duration) -> Caption<Message> {
        let (level, levels, left) = (self.level(), self.difficulty().levels(), self.catches_left());
        let is_waiting = self.deadline().is_none();
        let Some(lives) = self.lives() else {
            let status = if self.is_won() { Message::WellDone } else { Message::CatchIt };
            let count = self.catches();
            let facts = vec![Message::Caught { count, target: Some(count + left) }];
            return Caption { facts, ..Caption::new(status) };
        };
        let (status, summary) = match self.is_over() {
            true if self.is_won() => (Message::Points(self.score()), Some(Message::AllLevels)),
            true => (Message::Points(self.score()), Some(Message::Reached { level, levels })),
            false if is_waiting => (Message::CatchToStart, None),
            false => (Message::LevelToGo { level, left }, None),
        };
        let longest = self.is_over().then(|| Message::LongestStreak(self.longest_streak()));
        Caption {
            summary: summary.into_iter().chain(longest).collect(),
            facts: vec![
                Message::Score(self.score()),
                Message::Streak(self.streak()),
                Message::Lives(lives),
            ],
            ..Caption::new(status)
        }
    }
}
