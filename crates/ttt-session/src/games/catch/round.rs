//! What the classic round and a chase through levels have in common.

use std::fmt::Debug;
use std::time::Duration;

use ttt_core::catch::{Area, Point};

use crate::event::{Ending, Event};
use crate::game::Measure;
use crate::message::Message;
use crate::view::{ArenaButton, Caption};

/// One of the core's two kinds of round.
pub(super) trait Round: Debug {
    fn buttons(&self) -> Vec<ArenaButton>;
    /// Where the button that moved last has its corner.
    fn landed(&self) -> Point;
    fn ending(&self) -> Option<Ending>;
    fn point(&mut self, at: Option<Point>, now: Duration);
    /// Presses with the pointer or a finger, and gives what followed other than the catch or miss.
    fn press(&mut self, at: Point, by_touch: bool, now: Duration) -> Vec<Event>;
    fn advance(&mut self, now: Duration);
    fn deadline(&self) -> Option<Duration>;
    fn clock(&self, now: Duration) -> Option<Duration>;
    /// The result so far and its category, if the round has records.
    fn result(&self) -> Option<(String, Measure)>;
    fn caption(&self, now: Duration) -> Caption<Message>;

    /// Where those of some earlier buttons were that have since moved or gone.
    fn left_since(&self, before: &[ArenaButton]) -> Vec<Area> {
        let now = self.buttons();
        let has_left = |(index, old): &(usize, &ArenaButton)| {
            now.get(*index).is_none_or(|new| new.area != old.area)
        };
        before.iter().enumerate().filter(has_left).map(|(_, old)| old.area).collect()
    }
}
