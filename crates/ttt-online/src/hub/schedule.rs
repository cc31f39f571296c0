//! A time for each of some keys, with the earliest always at hand.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::time::Duration;

pub(super) struct Schedule<Key> {
    times: HashMap<Key, Duration>,
    in_order: BTreeSet<(Duration, Key)>,
}

impl<Key: Copy + Ord + Hash> Schedule<Key> {
    pub(super) fn new() -> Self {
        Self { times: HashMap::new(), in_order: BTreeSet::new() }
    }

    pub(super) fn set(&mut self, key: Key, time: Duration) {
        self.remove(key);
        self.times.insert(key, time);
        self.in_order.insert((time, key));
    }

    /// Gives a key this time, unless it has an earlier one.
    pub(super) fn set_no_later(&mut self, key: Key, time: Duration) {
        if self.times.get(&key).is_none_or(|&set| time < set) {
            self.set(key, time);
        }
    }

    pub(super) fn remove(&mut self, key: Key) {
        if let Some(time) = self.times.remove(&key) {
            self.in_order.remove(&(time, key));
        }
    }

    pub(super) fn first_time(&self) -> Option<Duration> {
        self.in_order.first().map(|&(time, _)| time)
    }

    /// The keys whose time has come, the earliest first.
    pub(super) fn due(&self, now: Duration) -> impl Iterator<Item = Key> {
        self.in_order.iter().take_while(move |(time, _)| *time <= now).map(|&(_, key)| key)
    }

    pub(super) fn take_due(&mut self, now: Duration) -> Option<Key> {
        let key = self.due(now).next()?;
        self.remove(key);
        Some(key)
    }
}
