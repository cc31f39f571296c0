//! A limit on how often something may happen.

use std::time::Duration;

/// Something may happen once in each interval, after a burst of so many times.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    interval: Duration,
    burst: u32,
    /// When all that has happened so far would be over, had it kept to the interval.
    busy_until: Duration,
}

impl Pace {
    pub(super) const fn new(interval: Duration, burst: u32) -> Self {
        Self { interval, burst, busy_until: Duration::ZERO }
    }

    pub(super) fn count(&mut self, now: Duration) {
        self.busy_until = self.busy_until.max(now) + self.interval;
    }

    /// How long it is until it may happen again.
    pub(super) fn wait(self, now: Duration) -> Duration {
        self.busy_until.saturating_sub(now + self.interval * (self.burst - 1))
    }

    /// Whether a whole burst would be allowed now.
    pub(super) fn is_rested(self, now: Duration) -> bool {
        self.busy_until <= now
    }
}
