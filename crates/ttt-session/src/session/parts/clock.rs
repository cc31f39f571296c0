//! The frontend's time, as the session last heard of it.

use std::time::Duration;

use crate::json::millis;

#[derive(Default)]
pub(crate) struct Clock {
    now: Duration,
}

impl Clock {
    pub(crate) fn now(&self) -> Duration {
        self.now
    }

    /// Says how much time has passed. Time never goes back.
    pub(crate) fn advance(&mut self, now: Duration) -> Duration {
        // Saves hold whole milliseconds, and must replay exactly what was played.
        let passed = Duration::from_millis(millis(now)).saturating_sub(self.now);
        self.now += passed;
        passed
    }
}
