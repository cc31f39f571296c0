//! A chase through levels, or the gentle one.

use std::time::Duration;

use ttt_core::catch::{Chase, Point};
use ttt_words::{Phrase, say};

use super::round::Round;
use crate::caption::Caption;
use crate::event::Event;
use crate::game::{Measure, Outcome, Pointer, Progress, Score};
use crate::scene::ArenaButton;

impl Round for Chase {
    /// The button counts the catches of its level.
    fn buttons(&self) -> Vec<ArenaButton> {
        let button = ArenaButton { area: self.button(), number: self.catches() + 1, wanted: true };
        (!self.is_over()).then_some(button).into_iter().collect()
    }

    fn landed(&self) -> Option<Point> {
        Some(self.button().corner)
    }

    fn progress(&self, _: Duration) -> Progress {
        let outcome = if self.is_won() { Outcome::Finished } else { Outcome::OutOfLives };
        let outcome = self.is_over().then_some(outcome);
        Progress { outcome, deadline: self.deadline(), ..Progress::default() }
    }

    fn follow(&mut self, pointer: Pointer, now: Duration) -> Option<Event> {
        let level = self.level();
        match pointer {
            Pointer::Move(at) => self.point(at, now),
            Pointer::Press(at) => self.press(at, now),
            Pointer::Touch(at) => self.touch(at, now),
        }
        (self.level() > level).then_some(Event::NextLevel)
    }

    fn advance(&mut self, now: Duration) {
        Chase::advance(self, now);
    }

    fn score(&self) -> Option<Score> {
        let measure = Measure::Points(Chase::score(self));
        self.lives().map(|_| Score { category: "levels".to_owned(), measure })
    }

    fn describe(&self, caption: &mut Caption<Phrase>, _: Duration) {
        let (level, left, points) = (self.level(), self.catches_left(), Chase::score(self));
        let Some(lives) = self.lives() else {
            let count = self.catches();
            caption.headline = if self.is_won() { say!("well-done") } else { say!("catch-it") };
            caption.facts = vec![say!("caught-of", count = count, target = count + left)];
            return;
        };
        caption.headline = match self.deadline() {
            _ if self.is_over() => say!("points", count = points),
            None => say!("catch-to-start"),
            Some(_) => say!("level-to-go", level = level, left = left),
        };
        if self.is_over() {
            let reached = say!("reached", level = level, levels = self.difficulty().levels());
            let longest = say!("longest-streak", count = self.longest_streak());
            caption.summary =
                vec![if self.is_won() { say!("all-levels") } else { reached }, longest];
        }
        caption.facts = vec![
            say!("score", count = points),
            say!("streak", count = self.streak()),
            say!("lives", count = lives),
        ];
    }
}
