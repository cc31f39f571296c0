//! What the classic round and a chase through levels have in common.

use std::fmt::Debug;
use std::time::Duration;

use ttt_core::catch::{Area, Point};
use ttt_words::Phrase;

use crate::caption::Caption;
use crate::event::Event;
use crate::game::{Pointer, Progress, Score};
use crate::scene::ArenaButton;

/// One of the core's two kinds of round.
pub(super) trait Round: Debug {
    fn buttons(&self) -> Vec<ArenaButton>;
    /// Where the button that moved last has its corner, if the title is to tell that.
    fn landed(&self) -> Option<Point>;
    fn progress(&self, now: Duration) -> Progress;
    /// Follows the pointer or a finger, and returns any event other than the catch or the miss.
    fn follow(&mut self, pointer: Pointer, now: Duration) -> Option<Event>;
    fn advance(&mut self, now: Duration);
    fn score(&self) -> Option<Score>;
    fn describe(&self, caption: &mut Caption<Phrase>, now: Duration);

    /// Compares earlier buttons with the present ones, and returns the places that were left.
    fn left_since(&self, before: &[ArenaButton]) -> Vec<Area> {
        let now = self.buttons();
        let has_left = |(index, old): &(usize, &ArenaButton)| {
            now.get(*index).is_none_or(|new| new.area != old.area)
        };
        before.iter().enumerate().filter(has_left).map(|(_, old)| old.area).collect()
    }
}
