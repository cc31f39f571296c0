//! Reading the clock, which stands still until the grader moves it.

use core::sync::atomic::{AtomicI64, AtomicU32, Ordering::Relaxed};

use crate::c::Time;
use crate::shared::{self, Shared};
use crate::waiting;

pub const MILLISECOND: i64 = 1_000_000;
pub const SECOND: i64 = 1000 * MILLISECOND;
pub const SHORT_NAP: i64 = 10 * MILLISECOND;

/// The clocks start at different times for each seed, since programs seed their own generators from
/// them. The date lies ahead, in 2035, so that no file seems to come from the future.
fn start(shared: &Shared, is_date: bool) -> i64 {
    (if is_date { 2_051_222_400 } else { 1000 }) * SECOND + shared.seed * 1_237 * MILLISECOND
}

pub fn nanoseconds(time: Time) -> i64 {
    time.seconds.saturating_mul(SECOND).saturating_add(time.fraction)
}

/// The time since the program's start at which a clock will show this. Its size tells which clock.
pub fn when_shown(shared: &Shared, time: Time) -> i64 {
    let shown = nanoseconds(time);
    shown - start(shared, shown > start(shared, true) / 2)
}

/// A program that keeps asking for the time is waiting for it to pass, and so is put to sleep.
/// A clock that counts whole seconds allows a longer `nap`, unless a finer one is asked as well.
pub unsafe fn nap_if_spinning(shared: &Shared, nap: i64) {
    static SHORTEST_NAP: AtomicI64 = AtomicI64::new(SECOND);
    static LAST_TIME: AtomicI64 = AtomicI64::new(0);
    static ASKED: AtomicU32 = AtomicU32::new(0);
    // A runtime that is starting up may ask 100,000 times, with work in between.
    static MOST: AtomicU32 = AtomicU32::new(1_000_000);
    let now = shared.now.load(Relaxed);
    SHORTEST_NAP.fetch_min(nap, Relaxed);
    if LAST_TIME.swap(now, Relaxed) != now {
        ASKED.store(0, Relaxed);
    } else if ASKED.fetch_add(1, Relaxed) > MOST.load(Relaxed) {
        MOST.store(1000, Relaxed);
        waiting::sleep_until(shared, now + SHORTEST_NAP.swap(SECOND, Relaxed));
    }
}

unsafe fn read(is_date: bool, nap: i64) -> Option<Time> {
    let shared = shared::get()?;
    nap_if_spinning(shared, nap);
    let shown = start(shared, is_date) + shared.now.load(Relaxed);
    Some(Time { seconds: shown / SECOND, fraction: shown % SECOND })
}

replace! { real;
    fn clock_gettime(clock: i32, time: *mut Time) -> i32 {
        let now = match clock {
            0 | 5 => read(true, SHORT_NAP),
            1 | 4 | 6 | 7 => read(false, SHORT_NAP),
            // The others count the work that a processor has done.
            _ => None,
        };
        now.map(|now| *time = now).map_or_else(|| real(clock, time), |()| 0)
    }

    fn gettimeofday(time: *mut Time, zone: usize) -> i32 {
        let Some(now) = read(true, SHORT_NAP).filter(|_| !time.is_null()) else { return real(time, zone) };
        *time = Time { fraction: now.fraction / 1000, ..now };
        0
    }

    fn time(copy: *mut i64) -> i64 {
        let seconds = read(true, SECOND).map_or_else(|| real(copy), |now| now.seconds);
        copy.as_mut().into_iter().for_each(|copy| *copy = seconds);
        seconds
    }

    // On Windows this counts the time that has passed, and students wait by watching it.
    fn clock() -> i64 {
        read(false, SHORT_NAP).map_or_else(real, |now| nanoseconds(now) / 1000)
    }
}
